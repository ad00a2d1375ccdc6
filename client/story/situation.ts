import { carriedOf, openedOf } from "../../host/inventory/views.ts";
import {
  canRetry,
  chatsOf,
  conversationOf,
  cutsceneOf,
  hintsOf,
  inventoryOf,
  journalOf,
  taxiOf,
} from "../../host/story/views.ts";
import type { Chat, Conversation, CutsceneView, QuestView, Reader, TaxiView } from "../../host/story/views.ts";

/** All that the screens show of one snapshot. */
export interface Situation extends Reader {
  readonly location: string;
  readonly money: number | undefined;
  readonly items: ReturnType<typeof inventoryOf>;
  /** Present in a game with slots. */
  readonly carried: ReturnType<typeof carriedOf>;
  /** The container, workstation, market or board that the player is using. */
  readonly opened: ReturnType<typeof openedOf>;
  readonly quests: readonly QuestView[];
  readonly hints: ReturnType<typeof hintsOf>;
  readonly chats: readonly Chat[];
  readonly conversation: Conversation | undefined;
  readonly cutscene: CutsceneView | undefined;
  readonly taxi: TaxiView | undefined;
  /** Whether the body lies dead until its player asks. */
  readonly fallen: boolean;
}

export function situationOf(reader: Reader): Situation {
  const player = reader.snapshot.player(reader.player);
  return {
    ...reader,
    location: player?.location ?? "",
    money: player?.variables[reader.pack.story?.money?.variable ?? ""],
    items: player ? inventoryOf(reader) : [],
    carried: player && carriedOf(reader),
    opened: player && openedOf(reader),
    quests: journalOf(reader),
    hints: player ? hintsOf(reader) : [],
    chats: player ? chatsOf(reader) : [],
    conversation: conversationOf(reader),
    cutscene: cutsceneOf(reader),
    taxi: player && taxiOf(reader),
    fallen: canRetry(reader),
  };
}
