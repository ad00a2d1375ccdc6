import { expect, test } from "vitest";
import { readCast } from "../../../client/crowd/cast.ts";
import { Motion } from "../../../client/crowd/motion.ts";
import { restingPose, type Pose } from "../../../client/models/batch.ts";
import { linear } from "../../../client/scene/colors.ts";
import type { Frame } from "../../../host/game/game.ts";
import { Match } from "../../../host/room/match.ts";
import type { Command } from "../../../host/simulation/commands.ts";
import { bodyOf, horde, kernel } from "../../support/room.ts";

const cast = readCast(horde);

function startMatch(): { match: Match; body: number } {
  const match = new Match({ kernel, pack: horde });
  match.join("Ada");
  match.step();
  const body = bodyOf(match.simulation.snapshot(), 1).id;
  tick(match, { kind: "teleport", target: body, x: 60.5, y: 65.5 });
  return { match, body };
}

function tick(match: Match, ...commands: Command[]): Frame {
  const previous = match.simulation.snapshot();
  for (const command of commands) match.command(command);
  match.step();
  return { previous, current: match.simulation.snapshot(), blend: 0 };
}

function poseAt(frame: Frame, blend: number, id: number): Pose {
  const [motion, pose] = [new Motion({ ...frame, blend }, 0), restingPose(linear("#ffffff"))];
  const row = frame.current.rowOf(id)!;
  motion.place(row, cast[motion.now.type[row]], pose);
  motion.act(row, cast[motion.now.type[row]], pose);
  return pose;
}

test("a walker is drawn between its last two positions", () => {
  const { match, body } = startMatch();
  tick(match, { kind: "move", entities: [body], x: 60.5, y: 75.5 });
  const frame = tick(match);
  const [from, to] = [frame.previous.entity(body)!.y, frame.current.entity(body)!.y];
  expect(to).toBeGreaterThan(from);
  expect(poseAt(frame, 0.25, body).y).toBeCloseTo(from + (to - from) / 4);
});

test("a teleport does not slide", () => {
  const { match, body } = startMatch();
  expect(poseAt(tick(match, { kind: "teleport", target: body, x: 60.5, y: 75.5 }), 0, body).y).toBeCloseTo(75.5);
});

test("an entity that takes another's row does not slide from where that one stood", () => {
  const { match } = startMatch();
  const [first] = tick(match, { kind: "spawn", type: "heart", x: 60.5, y: 72.5 }).current.entities("heart");
  const { previous } = tick(match, { kind: "remove", target: first.id });
  const { current } = tick(match, { kind: "spawn", type: "heart", x: 61.5, y: 72.5 });
  const [second] = current.entities("heart");
  expect(current.rowOf(second.id)).toBe(previous.rowOf(first.id));
  expect(poseAt({ previous, current, blend: 0 }, 0, second.id).x).toBeCloseTo(61.5);
});

test("a turn through east goes the short way round", () => {
  const { match, body } = startMatch();
  const face = (y: number): Frame => tick(match, { kind: "face", entities: [body], x: 70.5, y });
  for (let turn = 0; turn < 10; turn++) face(63.5);
  expect(Math.cos(poseAt(face(67.5), 0.5, body).facing)).toBeCloseTo(1);
});

test("each of a combo's three strikes has its own move, which lands as its damage is shown", () => {
  const { match, body } = startMatch();
  tick(match, { kind: "spawn", type: "brute", x: 60.5, y: 66.7 });
  const blows: Pose[] = [];
  for (let ticks = 0; ticks < 60 && blows.length < 3; ticks++) {
    const frame = tick(match);
    const landed = match.simulation.events().some(({ kind, other }) => kind === "damaged" && other === body);
    if (landed) blows.push(poseAt(frame, 0, body));
  }
  expect(blows.map(({ strikeProgress }) => strikeProgress)).toEqual([1, 1, 1]);
  expect(new Set(blows.map(({ strike }) => strike)).size).toBe(3);
});
