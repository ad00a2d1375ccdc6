// Steps that send as many intents as it takes: to reach a thing, or a place in a conversation.
import { isAlive } from "../bots/conditions.ts";
import type { Site } from "../pack/source/site.ts";
import type { PlayerId } from "../simulation/commands.ts";
import { conversationOf, type Conversation } from "../story/views.ts";
import { DEFAULT_BOUND, StepFailure, ticksAt, type Action, type Context } from "./context.ts";
import { compileOrder } from "./intents.ts";
import type { Play } from "./play.ts";

/** Lines can go round in a circle. */
const MAX_LINES = 1000;

export function compileVisit(context: Context, step: Site): Action {
  const order = compileOrder(context, "use", step.at("visit"), step.at("units"));
  const ticks = ticksAt(context, step.at("within"), DEFAULT_BOUND);
  return (play, name) => {
    const player = play.player(name);
    const intent = order(play, player);
    if (typeof intent === "string") throw new StepFailure(`cannot visit: ${intent}`);
    if (talkOf(play, player)) play.send(player, { kind: "endTalk" });
    play.send(player, ...intent);
    for (let waited = 0; waited < ticks; waited++) {
      play.tick();
      const body = play.state.player(player)?.body;
      if (play.match.simulation.events(["used"]).some(({ other }) => other === body)) return;
    }
    throw new StepFailure(`waited ${+(ticks / context.tickRate).toFixed(3)}s, and it was not used`);
  };
}

export function compileWalk(context: Context, step: Site): Action {
  const order = compileOrder(context, "move", step.at("walk"), step.at("units"));
  const ticks = ticksAt(context, step.at("within"), DEFAULT_BOUND);
  return (play, name) => {
    const player = play.player(name);
    const intent = order(play, player);
    if (typeof intent === "string") throw new StepFailure(`cannot walk: ${intent}`);
    play.send(player, ...intent);
    for (let waited = 0; waited < ticks; waited++) {
      play.tick();
      const { world, self } = play.viewOf(name);
      if (!isAlive(world, self)) throw new StepFailure("the body died on its way");
      if (world.entities.order[self] === 0) return;
    }
    throw new StepFailure(`waited ${+(ticks / context.tickRate).toFixed(3)}s, and the body was still on its way`);
  };
}

export function compileHear({ pack }: Context, step: Site): Action {
  const lines = pack.story?.lines.map(({ text }) => text);
  const text = partOf(step.at("hear"), "line", lines);
  return (play, name) => {
    const talk = goOn(play, play.player(name), `the line "${text}"`, (line) => line.text.includes(text));
    if (!talk.text.includes(text)) throw new StepFailure(`expected the line "${text}" before ${offerOf(talk)}`);
  };
}

export function compileSay({ pack }: Context, step: Site): Action {
  const sites = step.at("say").items();
  const answers = sites.map((site) => partOf(site, "choice", pack.story?.choices));
  return (play, name) => {
    const player = play.player(name);
    for (const [index, text] of answers.entries()) {
      const talk = goOn(play, player, `the choice "${text}"`, () => false);
      const choice = talk.choices.find((offered) => offered.text.includes(text));
      if (!choice) throw new StepFailure(`expected "${text}" among ${offerOf(talk)}`, sites[index]);
      play.send(player, { kind: "choose", line: talk.line, choice: choice.number });
      play.tick();
    }
  };
}

/** Stops at the line that is wanted, or at one that offers choices. */
function goOn(play: Play, player: PlayerId, goal: string, isWanted: (talk: Conversation) => boolean): Conversation {
  let last: Conversation | undefined;
  for (let lines = 0; lines < MAX_LINES; lines++) {
    const talk = talkOf(play, player);
    const why = last ? `the conversation ended with "${last.text}"` : "the player is not in a conversation";
    if (!talk) throw new StepFailure(`expected ${goal}, and ${why}`);
    if (isWanted(talk) || talk.choices.length > 0) return talk;
    play.send(player, { kind: "choose", line: talk.line });
    play.tick();
    last = talk;
  }
  throw new StepFailure(`expected ${goal} within ${MAX_LINES} lines`);
}

function talkOf(play: Play, player: PlayerId): Conversation | undefined {
  return conversationOf(play.readerOf(player));
}

function offerOf({ choices }: Conversation): string {
  return `the choices ${choices.map(({ text }) => `"${text}"`).join(", ")}`;
}

function partOf(site: Site, kind: string, texts: readonly string[] = []): string {
  const part = site.text ?? "";
  if (!texts.some((text) => text.includes(part))) site.report(`no ${kind} has "${part}" in it`);
  return part;
}
