import { Decoder, Encoder, schema, t } from "@colyseus/schema";
import type { Kernel } from "../../host/kernel/kernel.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { Mirror } from "../../host/replication/mirror.ts";
import type { Replicator } from "../../host/replication/replicator.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { figure, mean, type Row } from "../report.ts";
import { Throng, THRONG } from "../scenes/throng.ts";

const UPDATES = 150;
const TARGET = 0.4;

/** Positions in 256ths of a cell, the angle in 256ths of a turn, and health. */
type Pose = readonly [x: number, y: number, angle: number, health: number];

/** A way for the peer to hold an entity. */
interface Shape {
  readonly label: string;
  readonly fields: Parameters<typeof schema>[0];
  readonly pack: (pose: Pose) => Record<string, number>;
}

const SHAPES: readonly Shape[] = [
  {
    label: "four of its narrowest fields",
    fields: { x: t.uint16(), y: t.uint16(), angle: t.uint8(), health: t.uint8() },
    pack: ([x, y, angle, health]) => ({ x, y, angle, health }),
  },
  {
    label: "the four packed into two fields",
    fields: { place: t.uint32(), look: t.uint16() },
    pack: ([x, y, angle, health]) => ({ place: x * 65536 + y, look: angle * 256 + health }),
  },
];

export interface Sizes {
  /** The mean bytes of an update. */
  readonly ours: number;
  readonly withEvents: number;
  readonly peers: readonly number[];
  /** The share of entities whose position, angle and health all differed from the update before. */
  readonly changedShare: number;
}

export function benchDeltas(kernel: Kernel): Row[] {
  const { ours, withEvents, peers, changedShare } = measureSizes(kernel, UPDATES);
  const compared = SHAPES.map(({ label }, index) => ({
    work: `An update of 1,000 entities, ${figure(changedShare * 100, "%")} of them new in position, angle and health`,
    ours: figure(ours, " bytes"),
    peer: `${figure(peers[index], " bytes")}, \`@colyseus/schema\` with ${label}`,
    result: figure((ours / peers[index]) * 100, "%"),
    target: { text: `${TARGET * 100}%`, met: ours <= TARGET * peers[index] },
  }));
  return [
    ...compared,
    { work: "The same, with a `damaged` or `healed` event for each", ours: figure(withEvents, " bytes") },
  ];
}

/** Every side decodes every update, and it throws unless each has all the entities right. */
export function measureSizes(kernel: Kernel, updates: number): Sizes {
  const throng = new Throng(kernel);
  const mirrored = [throng.replicator, throng.eventful].map((replicator) => ourSender(kernel, throng.pack, replicator));
  const senders = [...mirrored, ...SHAPES.map(peerSender)];
  const sizes = senders.map((): number[] => []);
  const changed: number[] = [];
  let before: Pose[] | undefined;
  for (let update = 0; update <= updates; update++) {
    throng.advance();
    const poses = posesOf(throng.simulation.snapshot());
    senders.forEach((send, index) => sizes[index].push(send(poses)));
    if (before) changed.push(countChanged(before, poses) / THRONG);
    before = poses;
  }
  // The first is the baseline.
  const [ours, withEvents, ...peers] = sizes.map((bytes) => mean(bytes.slice(1)));
  return { ours, withEvents, peers, changedShare: mean(changed) };
}

function ourSender(kernel: Kernel, pack: CompiledPack, replicator: Replicator): (poses: readonly Pose[]) => number {
  const [viewer, mirror] = [replicator.open(0), new Mirror(kernel, pack)];
  return (poses) => {
    replicator.prepare();
    const bytes = viewer.update();
    mirror.apply(bytes);
    check("the mirror", posesOf(mirror.snapshot()), poses);
    return bytes.length;
  };
}

function peerSender({ label, fields, pack }: Shape): (poses: readonly Pose[]) => number {
  const Entity = schema(fields, "Entity");
  const State = schema({ entities: t.array(Entity) }, "State");
  const [state, copy] = [new State(), new State()];
  Encoder.BUFFER_SIZE = 64 * 1024;
  const [encoder, decoder] = [new Encoder(state), new Decoder(copy)];
  for (let index = 0; index < THRONG; index++) state.entities.push(new Entity());
  return (poses) => {
    const wanted = poses.map(pack);
    wanted.forEach((values, index) => Object.assign(state.entities[index], values));
    const bytes = encoder.encode();
    decoder.decode(bytes);
    encoder.discardChanges();
    check(label, copy.entities.toJSON(), wanted);
    return bytes.length;
  };
}

/** In order of id. */
function posesOf(snapshot: Snapshot): Pose[] {
  const [ids, xs, ys, facings, healths] = ["id", "x", "y", "facing", "health"].map((name) =>
    snapshot.column("entities", name),
  );
  const poses: Pose[] = [];
  for (let row = 0; row < ids.length; row++) {
    poses[ids[row] - 1] = [xs[row] >> 8, ys[row] >> 8, facings[row] >> 8, healths[row]];
  }
  return poses;
}

function countChanged(before: readonly Pose[], after: readonly Pose[]): number {
  return after.filter(([x, y, angle, health], index) => {
    const [oldX, oldY, oldAngle, oldHealth] = before[index];
    return (x !== oldX || y !== oldY) && angle !== oldAngle && health !== oldHealth;
  }).length;
}

function check(who: string, decoded: readonly unknown[], wanted: readonly unknown[]): void {
  const isRight = decoded.length === THRONG && JSON.stringify(decoded) === JSON.stringify(wanted);
  if (!isRight) throw new Error(`${who} did not decode all ${THRONG} entities as they are`);
}
