import type { EntityId } from "../../host/simulation/commands.ts";
import type { Point } from "../../host/simulation/queries.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { Figure } from "../crowd/crowd.ts";
import { DEATH } from "../crowd/motion.ts";
import { isEnemy, type Viewer } from "../crowd/viewer.ts";
import type { OrbitCamera } from "../scene/camera.ts";
import { ENEMY_COLOR, FRIEND_COLOR } from "../scene/colors.ts";
import type { Spot } from "../scene/eye-camera.ts";
import { colorOfPlayer } from "../scene/sides.ts";

const MAX_BARS = 160;
const MAX_NAMES = 24;
/** At eye level, only so many of the nearest tags are looked for behind walls. */
const MAX_SIGHTED = 32;
/** The share of the sight beyond which the fog hides a tag. */
const LEGIBLE_SHARE = 0.75;
const MAX_NUMBERS = 48;
const NUMBER_SECONDS = 0.8;
const MERGE_SECONDS = 0.35;
const MERGE_CELLS = 1.4;
const LONGEST_NAME_PIXELS = 140;
const INK = "rgba(10, 10, 22, 0.8)";

interface Tag extends Point {
  readonly id: EntityId;
  readonly top: number;
  /** From the viewer. The nearest tags are the ones that are drawn. */
  readonly distance: number;
  readonly radius: number;
  readonly health: number;
  readonly color: string;
  readonly player: number;
}

interface FloatingNumber extends Spot {
  amount: number;
  readonly sign: string;
  readonly color: string;
  readonly bornAt: number;
  readonly drift: number;
}

/** Health bars, name tags and damage numbers, on a 2D canvas over the scene. */
export class Labels {
  readonly canvas = document.createElement("canvas");
  readonly pen = this.canvas.getContext("2d")!;
  /** A player whose name is not shown. */
  unnamed = 0;
  private tags: Tag[] = [];
  private numbers: FloatingNumber[] = [];

  /** `shows` tells whether a point of an entity is in plain sight. */
  constructor(
    private readonly camera: OrbitCamera,
    private readonly shows: (spot: Spot, id: EntityId) => boolean,
  ) {}

  resize(width: number, height: number, pixelRatio: number): void {
    this.canvas.width = width * pixelRatio;
    this.canvas.height = height * pixelRatio;
    this.pen.scale(pixelRatio, pixelRatio);
    Object.assign(this.pen, { textAlign: "center", lineJoin: "round", lineWidth: 3, strokeStyle: INK });
  }

  /** For one frame. Only the bodies of players and the wounded get a tag. `bodies` has each player's handle. */
  tag({ row, columns, role, pose, height }: Figure, viewer: Viewer, bodies: ArrayLike<number>): void {
    const owner = columns.player[row];
    const player = owner !== 0 && owner !== this.unnamed && bodies[owner - 1] === columns.handle[row] ? owner : 0;
    if (columns.animation[row] === DEATH || role.projectile) return;
    if (columns.health[row] >= role.maxHealth && player === 0) return;
    const { x, y } = pose;
    if (this.camera.sight && !this.camera.frames(x, y, pose.z + height)) return;
    const distance = Math.hypot(x - viewer.x, y - viewer.y);
    const color = isEnemy(viewer, columns.faction[row]) ? ENEMY_COLOR : FRIEND_COLOR;
    const health = columns.health[row] / role.maxHealth;
    const [id, top] = [columns.id[row], pose.z + height + 0.3];
    this.tags.push({ id, x, y, top, distance, radius: role.radius, health, color, player });
  }

  /** An amount that would cover a fresh one of its colour is added to that one. */
  float({ x, y, z }: Spot, sign: string, amount: number, color: string, seconds: number): void {
    const fresh = this.numbers.filter((number) => number.color === color && seconds - number.bornAt < MERGE_SECONDS);
    const covered = fresh.find((number) => Math.hypot(number.x - x, number.y - y) < MERGE_CELLS);
    if (covered) covered.amount += amount;
    else this.numbers.push({ x, y, z, sign, amount, color, bornAt: seconds, drift: Math.random() * 2 - 1 });
    if (this.numbers.length > MAX_NUMBERS) this.numbers.shift();
  }

  draw(snapshot: Snapshot, seconds: number): void {
    this.pen.clearRect(0, 0, this.camera.width, this.camera.height);
    const nearest = this.inSight(this.tags.sort((a, b) => a.distance - b.distance));
    for (const tag of nearest.slice(0, MAX_BARS).reverse()) if (tag.health > 0) this.drawBar(tag);
    this.drawNames(nearest.filter(({ player }) => player !== 0).slice(0, MAX_NAMES), snapshot);
    this.tags = [];
    this.numbers = this.numbers.filter(({ bornAt }) => seconds - bornAt < NUMBER_SECONDS);
    this.pen.font = "800 14px system-ui, sans-serif";
    for (const number of this.numbers) this.drawNumber(number, (seconds - number.bornAt) / NUMBER_SECONDS);
    this.pen.globalAlpha = 1;
  }

  /** At eye level, a tag must not give away who is behind a wall or a prop. */
  private inSight(tags: Tag[]): Tag[] {
    const { sight } = this.camera;
    if (!sight) return tags;
    const legible = tags.slice(0, MAX_SIGHTED).filter(({ distance }) => distance < sight * LEGIBLE_SHARE);
    return legible.filter(({ id, x, y, top }) => this.shows({ x, y, z: top - 0.5 }, id));
  }

  private drawBar(tag: Tag): void {
    const { pen, camera } = this;
    const { x, y } = camera.project(tag.x, tag.y, tag.top);
    const distance = camera.sight ? 10 + tag.distance : camera.distance;
    const width = Math.min(90, ((14 + tag.radius * 44) * 26) / distance);
    const height = distance > 45 ? 2 : 3;
    pen.fillStyle = INK;
    pen.fillRect(x - width / 2 - 1, y - 1, width + 2, height + 2);
    pen.fillStyle = tag.color;
    pen.fillRect(x - width / 2, y, width * Math.min(1, tag.health), height);
  }

  /** A name that would cover a nearer one is left out. */
  private drawNames(tags: readonly Tag[], snapshot: Snapshot): void {
    const taken: Point[] = [];
    this.pen.font = "700 12px system-ui, sans-serif";
    for (const tag of tags) {
      const spot = this.camera.project(tag.x, tag.y, tag.top);
      if (taken.some(({ x, y }) => Math.abs(x - spot.x) < 48 && Math.abs(y - spot.y) < 13)) continue;
      taken.push(spot);
      this.write(snapshot.player(tag.player)?.name ?? "", spot.x, spot.y - 5, colorOfPlayer(snapshot, tag.player));
    }
  }

  private drawNumber({ x, y, z, sign, amount, color, drift }: FloatingNumber, age: number): void {
    if (this.camera.sight && !this.camera.frames(x, y, z)) return;
    const spot = this.camera.project(x, y, z);
    this.pen.globalAlpha = Math.min(1, (1 - age) * 3);
    // At eye level it starts beside the crosshair, not on it.
    const aside = this.camera.sight ? 44 + drift * 10 : drift * (12 + 24 * age);
    this.write(sign + amount, spot.x + aside, spot.y - 30 * (1 - (1 - age) ** 2), color);
  }

  private write(text: string, x: number, y: number, color: string): void {
    this.pen.fillStyle = color;
    this.pen.strokeText(text, x, y, LONGEST_NAME_PIXELS);
    this.pen.fillText(text, x, y, LONGEST_NAME_PIXELS);
  }
}
