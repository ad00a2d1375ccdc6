// The part of a compiled pack that tells a story. Its words stay with the host.
import { integer, optional, packTable, reference } from "../memory/declare";
import { MAX_TICKS } from "./tables";

const MAX_CHOICES = 16;

export const speakers = packTable("speakers", 0, 1024);
export const poses = packTable("poses", 0, 254);

export namespace LocationVariables {
  export const table = packTable("locationVariables", 0, 256);
  export const initial = integer<i32>("initial");
}

/** The named rules, for the authority to call. */
export namespace Functions {
  export const table = packTable("functions", 0, 1 << 20);
  export const rule = reference<u32>("rule", "code");
}

export namespace Items {
  export const table = packTable("items", 0, 1024);
  /** An item with no rule cannot be used. */
  export const rule = reference<u32>("rule", "code");
  export const allowed = reference<u32>("allowed", "code");
  /** Whether a use takes one. */
  export const consumed = integer<u8>("consumed", 0, 1);
}

/** Each quest, followed by its objectives. */
export namespace Quests {
  export const table = packTable("quests", 0, 8192);
  /** For a quest, its own row. */
  export const quest = reference<u16>("quest", "quests");
  /** An objective that is hidden does not show when its quest starts. */
  export const hidden = integer<u8>("hidden", 0, 1);
  /** The quest can be completed without it. */
  export const extra = integer<u8>("extra", 0, 1);
  export const onUnlock = reference<u32>("onUnlock", "code");
  export const onComplete = reference<u32>("onComplete", "code");
  export const onFail = reference<u32>("onFail", "code");
}

export namespace Hints {
  export const table = packTable("hints", 0, 256);
  export const next = optional<u16>("next", "hints");
  /** A condition that ends it, or zero for none. */
  export const ends = reference<u32>("ends", "code");
}

export namespace Messages {
  export const table = packTable("messages", 0, 8192);
  /** Who is at the other end. */
  export const speaker = reference<u16>("speaker", "speakers");
  /** For a reply, the message that it answers. The replies to one message follow it. */
  export const answers = optional<u16>("answers", "messages");
  export const rule = reference<u32>("rule", "code");
}

export namespace Dialogues {
  export const table = packTable("dialogues", 0, 4096);
  /** A rule that says the first line. */
  export const start = reference<u32>("start", "code");
}

export namespace Lines {
  export const table = packTable("lines", 0, 65534);
  export const rule = reference<u32>("rule", "code");
  /** A rule that says the next line, if there is one, for when no choice is offered. */
  export const next = reference<u32>("next", "code");
  export const firstChoice = integer<u16>("firstChoice");
  export const choiceCount = integer<u8>("choiceCount", 0, MAX_CHOICES);
}

export namespace Choices {
  export const table = packTable("choices", 0, 65534);
  export const allowed = reference<u32>("allowed", "code");
  export const offer = optional<u16>("offer", "offers");
  /** Whether it is withdrawn once anybody has taken it. */
  export const once = integer<u8>("once", 0, 1);
  /** Its effects, which end by saying the next line if there is one. */
  export const rule = reference<u32>("rule", "code");
}

export namespace Cutscenes {
  export const table = packTable("cutscenes", 0, 1024);
  export const firstShot = reference<u16>("firstShot", "shots");
  export const onEnd = reference<u32>("onEnd", "code");
}

/** The shots of a cutscene are consecutive. */
export namespace Shots {
  export const table = packTable("shots", 0, 65534);
  export const cutscene = reference<u16>("cutscene", "cutscenes");
  export const ticks = integer<i32>("ticks", 1, MAX_TICKS);
  export const rule = reference<u32>("rule", "code");
}

export namespace Taxi {
  export const table = packTable("taxi", 0, 1);
  export const type = reference<u16>("type", "types");
  export const allowed = reference<u32>("allowed", "code");
  export const waitTicks = integer<i32>("waitTicks", 1, MAX_TICKS);
}

export namespace Stops {
  export const table = packTable("stops", 0, 254);
  /** Markers: where the taxi waits, and where it comes from and goes back to. */
  export const stand = reference<u16>("stand", "markers");
  export const road = reference<u16>("road", "markers");
  export const allowed = reference<u32>("allowed", "code");
  export const fare = optional<u16>("fare", "offers");
  export const onArrive = reference<u32>("onArrive", "code");
}
