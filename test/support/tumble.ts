// Boxes and balls that fall in a heap, beside a weld, a hinge and a rope.
import { BOX, propPack, type Prop } from "../../bench/scenes/props.ts";
import { packCommand, type Command } from "../../host/simulation/commands.ts";

const falling = Array.from({ length: 24 }, (_, at): Prop => {
  return [at % 3 === 0 ? "ball" : "box", 14 + (at % 2) * 0.7, 14 + (at % 5) * 0.2, 1 + at * 1.2, at * 13];
});

export const tumblePack = propPack({
  types: { box: BOX, ball: { sphere: 0.4, mass: 5, bounce: 0.5 }, post: { ...BOX, frozen: true } },
  props: [["post", 10, 3, 4], ["ball", 12, 3, 4], ["box", 3, 10, 3], ["box", 7, 7, 2], ["box", 8, 7, 2.5], ...falling],
  game: { capacity: { entities: 64 } },
});

const opening: Command[] = [
  { kind: "join", name: "Builder" },
  { kind: "attach", joint: "rope", target: 1, other: 2 },
  { kind: "attach", joint: "hinge", target: 3, x: 3.5, y: 10, z: 4, axisY: 1 },
  { kind: "attach", joint: "weld", target: 4, other: 5 },
];

export function tumbleBundles(ticks: number) {
  const first = opening.map((command) => packCommand(tumblePack, 1, command));
  return Array.from({ length: ticks }, (_, tick) => (tick === 0 ? first : []));
}
