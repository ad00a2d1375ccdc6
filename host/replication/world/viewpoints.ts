import type { ColumnArray } from "../../kernel/schema.ts";
import { idsOf, ONE, packValue, type CompiledPack } from "../../pack/compiled.ts";
import type { Focus } from "../../pack/story/story.ts";
import type { PlayerId } from "../../simulation/commands.ts";
import { PROGRESS } from "../../story/views.ts";
import { IntList } from "../int-list.ts";
import { NONE } from "./grid.ts";
import type { Population } from "./population.ts";
import { liveColumn, type LiveState } from "./state.ts";

const ACTIVE = PROGRESS.indexOf("active");
const PLAYER_COLUMNS = ["location", "side", "body", "partner", "watching"] as const;
type Place = readonly [location: number, x: number, y: number];

/** Where each player looks from, and what the game itself points out to them. It holds one viewer's at a time. */
export class Viewpoints {
  readonly eyes = new IntList();
  /** Slots that are seen however far away they are, because the HUD or the story shows them. */
  readonly landmarks = new IntList();
  /** The viewer's location, and the slot of their body or `NONE`. */
  location = 0;
  body = NONE;
  private readonly players: Readonly<Record<(typeof PLAYER_COLUMNS)[number], ColumnArray>>;
  private readonly placements: ColumnArray;
  private readonly quests: ColumnArray;
  private readonly shots: ColumnArray;
  private readonly taxis: ColumnArray;
  private readonly slotsByName = new Map<string, { readonly placement: number; slot: number }>();
  /** The landmarks of every location. */
  private readonly shown = new IntList();

  constructor(
    state: LiveState,
    private readonly pack: CompiledPack,
    private readonly population: Population,
  ) {
    const columns = PLAYER_COLUMNS.map((name) => [name, liveColumn(state, "players", name)]);
    this.players = Object.fromEntries(columns) as typeof this.players;
    this.placements = liveColumn(state, "entities", "placement");
    this.quests = liveColumn(state, "room", "quests");
    this.shots = liveColumn(state, "locationStates", "shot");
    this.taxis = liveColumn(state, "locationStates", "taxi");
  }

  /** Once a round. */
  findLandmarks(): void {
    this.shown.length = 0;
    const show = ({ entity }: Focus): void => {
      if (entity !== undefined) this.shown.push(this.slotNamed(entity));
    };
    this.pack.look.hud.bars.forEach(show);
    this.pack.story?.quests.forEach((task, row) => this.quests[row] === ACTIVE && show(task));
  }

  /** Player zero is a spectator. */
  turnTo(player: PlayerId): void {
    const { population, players, shown } = this;
    const { head, next } = population.byPlayer;
    this.eyes.length = this.landmarks.length = 0;
    this.body = player === 0 ? NONE : population.slotOf(players.body[player - 1]);
    this.location = player === 0 ? (this.startOf(0)?.[0] ?? 0) : players.location[player - 1];
    for (let slot = head[player]; slot !== NONE; slot = next[slot]) this.lookFrom(slot);
    if (this.eyes.length === 0) this.lookAt(this.startOf(player));
    for (let index = 0; index < shown.length; index++) this.pointOut(shown.items[index]);
    this.pointOut(population.slotOf(this.taxis[this.location]));
    if (player === 0) return;
    this.pointOut(population.slotOf(players.partner[player - 1]));
    if (players.watching[player - 1]) this.watch(this.pack.story?.shots[this.shots[this.location] - 1]);
  }

  private watch({ entity, marker }: Focus = {}): void {
    const slot = entity === undefined ? NONE : this.slotNamed(entity);
    if (this.isHere(slot)) this.lookFrom(slot);
    else this.lookAt(this.placeOf(idsOf(this.pack, "markers").indexOf(marker ?? "")));
  }

  /** Where a body would appear. A side's start is for that side alone. */
  private startOf(player: PlayerId): Place | undefined {
    const { pack } = this;
    const side = player === 0 ? 0 : this.players.side[player - 1];
    const marker = packValue(pack, "sides", "marker", side - 1) || packValue(pack, "settings", "playerMarker", 0);
    if (marker !== 0) return this.placeOf(marker - 1);
    if (idsOf(pack, "sides").length > 0 && side === 0) return undefined;
    const middle = (length: string): number => (packValue(pack, "locations", length, 0) * ONE) / 2;
    return [0, middle("width"), middle("height")];
  }

  private placeOf(marker: number): Place | undefined {
    if (marker === NONE) return undefined;
    const spot = packValue(this.pack, "markers", "firstSpot", marker);
    const value = (column: string): number => packValue(this.pack, "spots", column, spot);
    return [value("location"), value("x"), value("y")];
  }

  private lookAt(place: Place | undefined): void {
    if (place?.[0] === this.location) for (const word of place) this.eyes.push(word);
  }

  private lookFrom(slot: number): void {
    this.eyes.push(this.population.location[slot]);
    this.eyes.push(this.population.x[slot]);
    this.eyes.push(this.population.y[slot]);
  }

  private pointOut(slot: number): void {
    if (this.isHere(slot)) this.landmarks.push(slot);
  }

  private isHere(slot: number): boolean {
    return slot !== NONE && this.population.location[slot] === this.location;
  }

  private slotNamed(name: string): number {
    const known = this.slotsByName.get(name) ?? {
      placement: idsOf(this.pack, "placements").indexOf(name) + 1,
      slot: NONE,
    };
    this.slotsByName.set(name, known);
    if (known.placement !== 0 && this.placements[known.slot] !== known.placement) {
      known.slot = this.placements.subarray(0, this.population.changes.rows).indexOf(known.placement);
    }
    return known.slot;
  }
}
