// The scaling curve: what a tick costs as the crowd grows, drawn on logarithmic axes.

export const CURVE_SIZES = [1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000] as const;

export interface CurvePoint {
  readonly entities: number;
  readonly ms: number;
}

const [WIDTH, HEIGHT] = [720, 400];
const PLOT = { left: 72, right: 680, top: 48, bottom: 340 };
const COLOURS = { paper: "#14181f", grid: "#2c3440", text: "#aab4c2", line: "#ffb84d", budget: "#6fb7ff" };
const TICK_RATES = [30, 10];

/** A whole SVG document. It holds numbers and fixed words alone. */
export function scalingSvg(points: readonly CurvePoint[]): string {
  const times = points.map(({ ms }) => Math.log10(Math.max(ms, 0.001)));
  const [low, high] = [Math.floor(Math.min(-1, ...times)), Math.ceil(Math.max(2, ...times))];
  const [first, last] = [CURVE_SIZES[0], CURVE_SIZES[CURVE_SIZES.length - 1]];
  const across = (entities: number): number =>
    between(PLOT.left + 24, PLOT.right, Math.log(entities / first) / Math.log(last / first));
  const up = (ms: number): number =>
    between(PLOT.bottom, PLOT.top, (Math.log10(Math.max(ms, 0.001)) - low) / (high - low));
  const decades = Array.from({ length: high - low + 1 }, (_, index) => 10 ** (low + index));
  const line = points.map(({ entities, ms }) => `${across(entities)},${up(ms)}`).join(" ");
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" font-family="sans-serif" font-size="13">`,
    "<title>Milliseconds a tick, by the number of walkers</title>",
    `<rect width="${WIDTH}" height="${HEIGHT}" rx="8" fill="${COLOURS.paper}"/>`,
    label(20, 26, "Milliseconds for a whole tick", "start"),
    label((PLOT.left + PLOT.right) / 2, HEIGHT - 14, "Walkers, each with its own path"),
    ...decades.flatMap((ms) => [rule(up(ms), COLOURS.grid), label(PLOT.left - 10, up(ms) + 4, number(ms), "end")]),
    ...TICK_RATES.flatMap((rate) => [
      rule(up(1000 / rate), COLOURS.budget, "4 5"),
      label(PLOT.left + 6, up(1000 / rate) + 16, `${rate} ticks a second`, "start", COLOURS.budget),
    ]),
    ...CURVE_SIZES.map((entities) => label(across(entities), PLOT.bottom + 22, number(entities))),
    `<polyline points="${line}" fill="none" stroke="${COLOURS.line}" stroke-width="2.5"/>`,
    ...points.flatMap(({ entities, ms }) => [
      `<circle cx="${across(entities)}" cy="${up(ms)}" r="4" fill="${COLOURS.line}"/>`,
      label(across(entities) + 4, up(ms) + 21, number(ms), "middle", COLOURS.line),
    ]),
    "</svg>\n",
  ].join("\n");
}

function between(from: number, to: number, part: number): number {
  return Math.round(from + (to - from) * part);
}

function number(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 2 });
}

function rule(y: number, colour: string, dashes = "none"): string {
  return `<path d="M${PLOT.left} ${y}H${PLOT.right + 16}" stroke="${colour}" stroke-dasharray="${dashes}"/>`;
}

function label(x: number, y: number, text: string, anchor = "middle", colour = COLOURS.text): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}" fill="${colour}">${text}</text>`;
}
