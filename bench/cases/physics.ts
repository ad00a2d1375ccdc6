import type { Kernel } from "../../host/kernel/kernel.ts";
import { measure } from "../../host/scenes/measure.ts";
import { AUTHORITY, packCommand } from "../../host/simulation/commands.ts";
import { Simulation } from "../../host/simulation/simulation.ts";
import { cannonPile, joltPile, type Pile } from "../peers/rigid.ts";
import { figure, median, type Row } from "../report.ts";
import { BOX, propPack, staggeredPile, type Prop } from "../scenes/props.ts";

const TICK_SECONDS = 1 / 30;
const TICKS = 150;
/** It takes a large part of a second for each. */
const CANNON_TICKS = 8;
const SLEEPERS = 10_000;
const LEAST_RATIO = 5;
const MOST_SHIFT = 0.05;
const MOST_ADDED = 0.1;

export async function benchPhysics(kernel: Kernel): Promise<Row[]> {
  return [...(await benchPile(kernel)), benchSleepers(kernel)];
}

function start(kernel: Kernel, props: readonly Prop[], size: number): Simulation {
  const types = { box: { ...BOX, sleeps: false }, sleeper: BOX };
  const pack = propPack({ types, props, size, game: { capacity: { entities: 12_000 } } });
  const simulation = new Simulation(kernel, pack);
  simulation.step([packCommand(pack, AUTHORITY, { kind: "keepRunning", running: true })]);
  return simulation;
}

function timeOf(stepped: { step(): void }): number {
  return measure({ run: () => stepped.step() }, 1).meanMs;
}

/** The median tick, and how far the box that has moved most is from where it was put. */
function run(pile: Pile, props: readonly Prop[], ticks: number): { ms: number; shift: number; text: string } {
  const ms = median(Array.from({ length: ticks }, () => timeOf(pile)));
  const shifts = pile.places().map(([x, y, z], at) => {
    return Math.hypot(x - props[at][1], y - props[at][2], z - props[at][3] - 0.5);
  });
  const shift = Math.max(...shifts);
  return { ms, shift, text: figure(ms, " ms") };
}

async function benchPile(kernel: Kernel): Promise<Row[]> {
  const props = staggeredPile("box", 10, 10, 10);
  const simulation = start(kernel, props, 32);
  const places = (): number[][] =>
    simulation
      .snapshot()
      .entities("box")
      .map(({ x, y, z }) => [x, y, z]);
  const ours = run({ step: () => simulation.step(), places }, props, TICKS);
  const cannon = run(cannonPile(props, TICK_SECONDS), props, CANNON_TICKS);
  const jolt = run(await joltPile(props, TICK_SECONDS), props, TICKS);
  return [
    {
      work: "A tick of 1,000 boxes in ten staggered layers",
      ours: ours.text,
      peer: `${cannon.text}, cannon-es`,
      result: figure(cannon.ms / ours.ms, " times faster"),
      target: { text: `at least ${LEAST_RATIO}`, met: cannon.ms >= LEAST_RATIO * ours.ms },
    },
    {
      work: "The same",
      ours: ours.text,
      peer: `${jolt.text}, jolt-physics`,
      result: figure(jolt.ms / ours.ms, " times as fast"),
    },
    {
      work: "The furthest that a box of that pile moves in 5 s",
      ours: figure(ours.shift, " cells"),
      peer: figure(jolt.shift, " cells, jolt-physics"),
      target: { text: `at most ${MOST_SHIFT}`, met: ours.shift <= MOST_SHIFT },
    },
  ];
}

function benchSleepers(kernel: Kernel): Row {
  const awake = staggeredPile("box", 5, 5, 4);
  const sleepers = Array.from({ length: SLEEPERS }, (_, at): Prop => {
    return ["sleeper", 20 + (at % 100) * 2, 20 + Math.floor(at / 100) * 2, 0];
  });
  const games = [awake, [...awake, ...sleepers]].map((props) => start(kernel, props, 224));
  for (const game of games) for (let tick = 0; tick < 60; tick++) game.step();
  const states = Array.from(games[1].snapshot().column("entities", "rigid"));
  if (states.filter((state) => state === 1).length !== awake.length) throw new Error("the props are not asleep");
  const turns = Array.from({ length: 600 }, () => games.map(timeOf));
  const [alone, among] = [0, 1].map((side) => median(turns.map((turn) => turn[side])));
  return {
    work: "A tick of 100 awake boxes among 10,000 sleeping props",
    ours: figure(among, " ms"),
    peer: figure(alone, " ms, with none"),
    result: figure((among / alone - 1) * 100, "% more"),
    target: { text: `at most ${MOST_ADDED * 100}%`, met: among <= alone * (1 + MOST_ADDED) },
  };
}
