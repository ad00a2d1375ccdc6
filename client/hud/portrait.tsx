import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { idsOf } from "../../host/pack/compiled.ts";
import type { Model } from "../../host/pack/look/look.ts";
import type { Session } from "../play/session.ts";
import { colorOfPlayer } from "../scene/sides.ts";
import { PHOTO_PIXELS, photograph, shapeFor, type Framing } from "./photograph.ts";

const taken = new WeakMap<Model, Map<string, ImageData>>();

/** A picture of a type. */
export function Portrait({ session, type }: { session: Session; type: string }): JSX.Element | null {
  const { model } = session.stage.staging.cast[idsOf(session.pack, "types").indexOf(type)];
  return isVisible(model) ? <Picture session={session} model={model} /> : null;
}

/** A model can be only a light, or a trail of particles. */
export function isVisible(model: Model | undefined): model is Model {
  return model !== undefined && (model.parts.length > 0 || model.gltf !== undefined);
}

interface PictureProps {
  readonly session: Session;
  readonly model: Model;
  readonly framing?: Framing;
  /** For the parts that take one. By default, the watched player's colour. */
  readonly tint?: string;
}

export function Picture({ session, model, framing = "whole", tint }: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { contextLost } = session.stage;
  const color = tint ?? colorOfPlayer(session.game.snapshot(), session.watched);
  useLayoutEffect(() => {
    const pictures = taken.get(model) ?? new Map<string, ImageData>();
    const key = `${framing} ${color}`;
    let wanted = true;
    const show = async (): Promise<void> => {
      const shape = pictures.has(key) ? undefined : await shapeFor(model, session.stage);
      if (!wanted || session.stopped.aborted || session.stage.contextLost) return;
      if (shape && !pictures.has(key)) pictures.set(key, photograph(session.stage, model, shape, color, framing));
      canvas.current!.getContext("2d")!.putImageData(pictures.get(key)!, 0, 0);
    };
    taken.set(model, pictures);
    show().catch(reportError);
    return () => void (wanted = false);
  }, [model, framing, color, contextLost]);
  return <canvas ref={canvas} class="portrait" width={PHOTO_PIXELS} height={PHOTO_PIXELS} />;
}
