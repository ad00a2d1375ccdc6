// A pile of unit boxes in cannon-es and in Jolt. Each has its own default solver, one thread, and no sleep.
import { Body, Box, Plane, SAPBroadphase, Vec3, World } from "cannon-es";
import initJolt from "jolt-physics";
import { BOX, type Prop } from "../scenes/props.ts";

export interface Pile {
  step(): void;
  /** Of each box's centre, with z up. */
  places(): (readonly number[])[];
}

const GRAVITY = 9.81;

export function cannonPile(props: readonly Prop[], seconds: number): Pile {
  const world = new World({ gravity: new Vec3(0, 0, -GRAVITY), allowSleep: false });
  world.broadphase = new SAPBroadphase(world);
  world.broadphase.useBoundingBoxes = true;
  world.defaultContactMaterial.friction = BOX.friction;
  world.defaultContactMaterial.restitution = BOX.bounce;
  world.addBody(new Body({ type: Body.STATIC, shape: new Plane() }));
  const shape = new Box(new Vec3(0.5, 0.5, 0.5));
  const bodies = props.map(([, x, y, z]) => new Body({ mass: BOX.mass, shape, position: new Vec3(x, y, z + 0.5) }));
  for (const body of bodies) world.addBody(body);
  return { step: () => world.step(seconds), places: () => bodies.map(({ position }) => position.toArray()) };
}

export async function joltPile(props: readonly Prop[], seconds: number): Promise<Pile> {
  const Jolt = await initJolt();
  const settings = new Jolt.JoltSettings();
  const [still, moving] = [0, 1];
  const pairs = new Jolt.ObjectLayerPairFilterTable(2);
  pairs.EnableCollision(still, moving);
  pairs.EnableCollision(moving, moving);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(2, 2);
  for (const layer of [still, moving]) layers.MapObjectToBroadPhaseLayer(layer, new Jolt.BroadPhaseLayer(layer));
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(layers, 2, pairs, 2);
  const jolt = new Jolt.JoltInterface(settings);
  const system = jolt.GetPhysicsSystem();
  system.SetGravity(new Jolt.Vec3(0, 0, -GRAVITY));
  const add = (shape: InstanceType<typeof Jolt.Shape>, x: number, y: number, z: number, layer: number) => {
    const motion = layer === still ? Jolt.EMotionType_Static : Jolt.EMotionType_Dynamic;
    const made = new Jolt.BodyCreationSettings(
      shape,
      new Jolt.RVec3(x, y, z),
      new Jolt.Quat(0, 0, 0, 1),
      motion,
      layer,
    );
    made.mAllowSleeping = false;
    made.mFriction = BOX.friction;
    const body = system.GetBodyInterface().CreateBody(made);
    system.GetBodyInterface().AddBody(body.GetID(), Jolt.EActivation_Activate);
    return body;
  };
  add(new Jolt.BoxShape(new Jolt.Vec3(100, 100, 1)), 0, 0, -1, still);
  const cube = new Jolt.BoxShape(new Jolt.Vec3(0.5, 0.5, 0.5));
  const bodies = props.map(([, x, y, z]) => add(cube, x, y, z + 0.5, moving));
  system.OptimizeBroadPhase();
  const placeOf = (body: (typeof bodies)[number]): number[] => {
    const place = body.GetPosition();
    return [place.GetX(), place.GetY(), place.GetZ()];
  };
  return { step: () => jolt.Step(seconds, 1), places: () => bodies.map(placeOf) };
}
