import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  AmbientLight,
  type Camera,
  DirectionalLight,
  DoubleSide,
  Float32BufferAttribute,
  Mesh,
  MeshLambertMaterial,
  OrthographicCamera,
  SRGBColorSpace,
  Scene,
  WebGLRenderTarget,
  type WebGLRenderer,
} from "three";
import { idsOf } from "../../host/pack/compiled.ts";
import type { Model } from "../../host/pack/look/look.ts";
import { modelGeometry } from "../models/geometry.ts";
import type { Session } from "../play/session.ts";
import { colorOfPlayer } from "../scene/sides.ts";

const PIXELS = 192;
/** The share of a standing figure's height that its head and shoulders take. */
const BUST = 0.56;
const taken = new WeakMap<Model, Map<string, ImageData>>();

/** A picture of a type, if its model is made of parts. */
export function Portrait({ session, type }: { session: Session; type: string }): JSX.Element | null {
  return (
    <Picture session={session} model={session.stage.staging.cast[idsOf(session.pack, "types").indexOf(type)].model} />
  );
}

interface PictureProps {
  readonly session: Session;
  readonly model: Model | undefined;
  /** Whether a standing figure is shown from the chest up. */
  readonly bust?: boolean;
  /** For the parts that take one. By default, the watched player's colour. */
  readonly tint?: string;
}

export function Picture({
  session: { stage, game, watched },
  model,
  bust = false,
  tint,
}: PictureProps): JSX.Element | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { contextLost } = stage;
  const color = tint ?? colorOfPlayer(game.snapshot(), watched);
  useLayoutEffect(() => {
    if (!model || !canvas.current || contextLost) return;
    const pictures = taken.get(model) ?? new Map<string, ImageData>();
    const key = `${bust} ${color}`;
    if (!pictures.has(key)) taken.set(model, pictures.set(key, photograph(stage.renderer, dyed(model, color), bust)));
    canvas.current.getContext("2d")!.putImageData(pictures.get(key)!, 0, 0);
  }, [model, bust, color, contextLost]);
  return model?.parts.length ? <canvas ref={canvas} class="portrait" width={PIXELS} height={PIXELS} /> : null;
}

/** How high the top of its head is, if it has one above its hips. What it carries may reach higher. */
function headOf(model: Model): number | undefined {
  const parts = model.parts.filter(({ bone }) => bone === "head");
  const top = Math.max(...parts.map(({ at, size }) => at[1] + size[1] / 2));
  return top > model.joints.hip[1] * 1.8 ? top : undefined;
}

function dyed(model: Model, color: string): Model {
  return { ...model, parts: model.parts.map((part) => (part.tint ? { ...part, color } : part)) };
}

function photograph(renderer: WebGLRenderer, model: Model, bust: boolean): ImageData {
  const geometry = modelGeometry(model);
  const head = bust ? headOf(model) : undefined;
  if (head) geometry.translate(0, -head * (1 - BUST * 0.42), 0);
  else geometry.center();
  const paint = geometry.attributes.paint;
  const colors = Array.from({ length: paint.count }, (_, at) => [paint.getX(at), paint.getY(at), paint.getZ(at)]);
  geometry.setAttribute("color", new Float32BufferAttribute(colors.flat(), 3)).computeBoundingSphere();
  const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true, side: DoubleSide });
  const sun = new DirectionalLight("#ffffff", 2.2);
  // The lens is upside down, which turns every face away from the light.
  sun.position.set(1, -3, -2);
  const scene = new Scene().add(new Mesh(geometry, material), sun, new AmbientLight("#ffffff", 1.6));
  const target = new WebGLRenderTarget(PIXELS, PIXELS, { colorSpace: SRGBColorSpace });
  const image = new ImageData(PIXELS, PIXELS);
  const alpha = renderer.getClearAlpha();
  renderer.setRenderTarget(target);
  renderer.setClearAlpha(0);
  renderer.render(scene, lensFor(geometry.boundingSphere!.radius, head));
  renderer.readRenderTargetPixels(target, 0, 0, PIXELS, PIXELS, image.data);
  renderer.setRenderTarget(null);
  renderer.setClearAlpha(alpha);
  for (const used of [geometry, material, target]) used.dispose();
  return image;
}

/** It is upside down, as WebGL reads rows from the bottom. */
function lensFor(radius: number, head: number | undefined): Camera {
  const half = head ? (head * BUST) / 2 : radius * 0.95;
  const lens = new OrthographicCamera(-half, half, -half, half, 0, radius * 4);
  lens.position.set(head ? 0.7 : 1, head ? 0.2 : 0.9, 1.6).setLength(radius * 2);
  lens.lookAt(0, 0, 0);
  return lens;
}
