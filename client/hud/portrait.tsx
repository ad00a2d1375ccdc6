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

const PIXELS = 96;
const taken = new WeakMap<Model, ImageData>();

/** A picture of a type, if its model is made of parts. */
export function Portrait({
  session: { pack, stage, game },
  type,
}: {
  session: Session;
  type: string;
}): JSX.Element | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { model } = stage.staging.cast[idsOf(pack, "types").indexOf(type)];
  const { contextLost } = stage;
  useLayoutEffect(() => {
    if (!model || !canvas.current || contextLost) return;
    if (!taken.has(model))
      taken.set(model, photograph(stage.renderer, dyed(model, colorOfPlayer(game.snapshot(), game.playerId))));
    canvas.current.getContext("2d")!.putImageData(taken.get(model)!, 0, 0);
  }, [model, contextLost]);
  return model?.parts.length ? <canvas ref={canvas} class="portrait" width={PIXELS} height={PIXELS} /> : null;
}

function dyed(model: Model, color: string): Model {
  return { ...model, parts: model.parts.map((part) => (part.tint ? { ...part, color } : part)) };
}

function photograph(renderer: WebGLRenderer, model: Model): ImageData {
  const geometry = modelGeometry(model).center();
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
  renderer.render(scene, lensFor(geometry.boundingSphere!.radius));
  renderer.readRenderTargetPixels(target, 0, 0, PIXELS, PIXELS, image.data);
  renderer.setRenderTarget(null);
  renderer.setClearAlpha(alpha);
  for (const used of [geometry, material, target]) used.dispose();
  return image;
}

/** It is upside down, as WebGL reads rows from the bottom. */
function lensFor(radius: number): Camera {
  const half = radius * 0.95;
  const lens = new OrthographicCamera(-half, half, -half, half, 0, radius * 4);
  lens.position.set(1, 0.9, 1.6).setLength(radius * 2);
  lens.lookAt(0, 0, 0);
  return lens;
}
