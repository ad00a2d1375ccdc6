import type { JSX } from "preact";
import { idsOf } from "../../host/pack/compiled.ts";
import type { Model } from "../../host/pack/look/look.ts";
import { NARRATOR, YOU } from "../../host/pack/story/story.ts";
import type { EntityId } from "../../host/simulation/commands.ts";
import { modelOf } from "../crowd/cast.ts";
import { isVisible, Picture } from "../hud/portrait.tsx";
import { hasSlots } from "../input/scheme.ts";
import type { Session } from "../play/session.ts";
import { colorOfPlayer } from "../scene/sides.ts";
import { Icon } from "./icons.tsx";
import type { Situation } from "./situation.ts";

const PLAIN = "#ffd27a";

export interface Voice {
  readonly name: string;
  readonly color: string;
  readonly model: Model | undefined;
}

/** The narrator has none. A speaker with no model borrows that of a `partner` who has their id or their name. */
export function voiceOf(
  { pack, snapshot, player }: Situation,
  speaker: string,
  partner: EntityId = 0,
): Voice | undefined {
  if (speaker === NARRATOR) return undefined;
  if (speaker === YOU) {
    const { name = "", body = 0 } = snapshot.player(player) ?? {};
    return {
      name: name || "You",
      color: colorOfPlayer(snapshot, player),
      model: modelOf(pack, snapshot.entity(body)?.type ?? ""),
    };
  }
  const { name, color = PLAIN, model } = pack.story!.speakers[idsOf(pack, "speakers").indexOf(speaker)];
  const met = snapshot.entity(partner);
  const isPartner = met && (met.type === speaker || met.authoredId === speaker || pack.types[met.type].name === name);
  return { name, color, model: model ? pack.look.models[model] : isPartner ? modelOf(pack, met.type) : undefined };
}

export function Face({ session, voice: { name, color, model } }: { session: Session; voice: Voice }): JSX.Element {
  return (
    <span class="face" style={{ color }} aria-hidden="true">
      {isVisible(model) ? <Picture session={session} model={model} tint={color} framing="bust" /> : initialOf(name)}
    </span>
  );
}

export function ItemIcon({ session, model: id }: { session: Session; model: string | undefined }): JSX.Element {
  const model = id === undefined ? undefined : session.pack.look.models[id];
  const framing = hasSlots(session.pack) ? "close" : "whole";
  return isVisible(model) ? (
    <Picture session={session} model={model} tint={PLAIN} framing={framing} />
  ) : (
    <Icon name="item" />
  );
}

export function ItemPicture({ session, item }: { session: Session; item: string }): JSX.Element {
  const { pack } = session;
  return <ItemIcon session={session} model={pack.story?.items[idsOf(pack, "items").indexOf(item)]?.model} />;
}

/** Of the last word, since many names begin with an article or a title. */
function initialOf(name: string): string {
  return (
    Array.from(name.trim().split(/\s+/).at(-1) ?? "")
      .at(0)
      ?.toUpperCase() ?? ""
  );
}
