import type { Logger } from "pino";
import type { Kernel } from "../../host/kernel/kernel.ts";
import type { Clock } from "../../host/net/clock.ts";
import type { Mode } from "../../host/net/protocol.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { DEFAULT_GRACE_MS } from "../../host/room/occupants.ts";
import { isUserError, UserError } from "../cli/errors.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Tenure } from "../cluster/tenure.ts";
import type { NewRoom } from "../storage/rooms.ts";
import type { RoomOrder, RoomSettings, Runner } from "../threads/runner.ts";
import type { Services } from "./extension.ts";
import { modesOnOffer } from "./modes.ts";
import { OpenRoom } from "./open-room.ts";
import { Strikes } from "./strikes.ts";
import { TryAgain } from "./try-again.ts";
import { Turns } from "./turns.ts";

const EMPTY_ROOM_MS = 300_000;
/** Between a room's failure and its next opening. */
const PAUSE_MS = 500;
export const SHUTTING_DOWN = "the server is shutting down";
const RESTARTING = "the room is being restarted";

export interface LobbyOptions
  extends
    Pick<RoomSettings, "mode" | "graceMs">,
    Pick<RoomOrder, "outboxEvents">,
    Pick<Services, "packFor" | "refused"> {
  readonly kernel: Kernel;
  readonly packs: readonly CompiledPack[];
  readonly log: Logger;
  /** With these ids, only the rooms of those games are stored. */
  readonly storedGames?: ReadonlySet<string>;
  /** How long a room that a player created may stand empty. */
  readonly emptyRoomMs?: number;
}

/** The rooms of this process. Each opens and closes in its turn, so nobody meets one that is half way there. */
export class Lobby {
  /** Each game's present pack. Its standing room has its id. */
  readonly games: Map<string, CompiledPack>;
  readonly rooms = new Map<string, OpenRoom>();
  readonly turns = new Turns();
  readonly strikes: Strikes;
  stopping = false;
  /** Whether it stopped with something that could not be stored. */
  hasLostChanges = false;

  constructor(
    private readonly options: LobbyOptions,
    private readonly runner: Runner,
    private readonly clock: Clock,
    private readonly cluster?: Cluster,
  ) {
    this.games = new Map(options.packs.map((pack) => [pack.id, pack]));
    this.strikes = new Strikes(clock);
  }

  /** Opens the standing rooms that no other process holds. Throws a `UserError`. */
  async start(): Promise<void> {
    for (const game of this.games.keys()) {
      const entry = { id: game, game, name: "", unlisted: false, standing: true };
      await this.clusterOf(game)?.add(entry);
      await this.make(entry);
    }
    // Only now, so that a server which cannot start leaves no files.
    for (const { running } of this.rooms.values()) await running.start();
  }

  /** Gives nothing if another process holds it. */
  open(entry: NewRoom): Promise<OpenRoom | undefined> {
    return this.turns.take(entry.id, () => this.rooms.get(entry.id) ?? this.begin(entry));
  }

  /** Nothing if that game's rooms are not stored. */
  clusterOf(game: string): Cluster | undefined {
    return this.options.storedGames?.has(game) === false ? undefined : this.cluster;
  }

  modesOf(game: string): Mode[] {
    return modesOnOffer(this.games.get(game)!, this.options.mode);
  }

  /** Why a room is not running here, if it has failed. */
  failure(id: string): string | undefined {
    return this.turns.isBusy(id) ? undefined : (this.rooms.get(id)?.ended ?? this.strikes.verdict(id));
  }

  async stop(): Promise<void> {
    this.stopping = true;
    const how = ({ entry }: OpenRoom) => ({
      retry: this.clusterOf(entry.game) !== undefined && this.options.mode !== "relay",
    });
    const closeAll = (): void =>
      this.rooms.forEach((room) => this.inTurn(room, () => this.remove(room, SHUTTING_DOWN, how(room))));
    closeAll();
    await this.turns.allOver();
    // Those that were opening.
    closeAll();
    await this.turns.allOver();
  }

  private async begin(entry: NewRoom): Promise<OpenRoom | undefined> {
    if (this.stopping) throw new TryAgain(SHUTTING_DOWN);
    let room: OpenRoom | undefined;
    try {
      room = await this.make(entry);
      await room?.running.start();
      return room;
    } catch (error) {
      if (!(error instanceof TryAgain)) this.blame(entry.id, error);
      if (room) await this.remove(room, "the room could not be opened");
      throw error;
    }
  }

  private async make(entry: NewRoom): Promise<OpenRoom | undefined> {
    const { kernel, packFor } = this.options;
    const usual = this.games.get(entry.game)!;
    const pack = (await packFor?.(entry, usual)) ?? usual;
    const modes = modesOnOffer(pack, this.options.mode);
    const mode = modes.find((offered) => offered === entry.mode) ?? modes[0];
    let settle!: (room?: OpenRoom) => void;
    const opened = new Promise<OpenRoom | undefined>((resolve) => (settle = resolve));
    const cluster = this.clusterOf(entry.game);
    const tenure = await cluster?.take(entry.id, {
      kernel,
      pack,
      mode,
      opened,
      lost: (room) => this.surrender(room),
    });
    if (cluster && !tenure) return undefined;
    try {
      this.rooms.set(entry.id, await this.run(entry, pack, mode, tenure));
    } catch (error) {
      settle();
      await tenure?.close({});
      throw isUserError(error) && tenure
        ? new UserError(`the room "${entry.id}" cannot open: ${error.message}`)
        : error;
    }
    settle(this.rooms.get(entry.id));
    return opened;
  }

  private async run(entry: NewRoom, pack: CompiledPack, mode: Mode, tenure?: Tenure): Promise<OpenRoom> {
    const { outboxEvents } = this.options;
    let room: OpenRoom | undefined = undefined;
    const running = await this.runner.open(
      { id: entry.id, pack, mode, world: tenure?.takeWorld(), outboxEvents },
      {
        captured: (capture) => tenure?.take(capture),
        turnedAway: (identity) => tenure?.giveBack(identity),
        refused: (refusal) => this.options.refused?.(entry.id, refusal),
        failed: (reason) => room && tenure?.isPersistent && this.recover(room, reason, true),
        lost: (reason, toBlame) => room && this.recover(room, reason, toBlame),
      },
    );
    const vacancy = entry.standing ? undefined : { ms: this.emptyMs, expired: () => this.putAway(room!) };
    room = new OpenRoom(entry, running, { clock: this.clock, mode, tenure, vacancy, reopen: () => this.reopen(room!) });
    return room;
  }

  /** Never less than the time for which a dropped player's seat is held. */
  private get emptyMs(): number {
    return Math.max(this.options.emptyRoomMs ?? EMPTY_ROOM_MS, this.options.graceMs ?? DEFAULT_GRACE_MS);
  }

  private putAway(room: OpenRoom): void {
    this.inTurn(room, async () => {
      if (room.connections.size > 0 || this.cluster?.isUp === false) return room.watchVacancy();
      await this.remove(room, "the room stood empty", { putAway: true });
      const cluster = this.clusterOf(room.entry.game);
      this.options.log.info({ room: room.id }, `an empty room was ${cluster ? "put away" : "closed"}`);
      await cluster?.forgetOldRooms();
    });
  }

  private surrender(room: OpenRoom): void {
    this.inTurn(room, () => this.remove(room, "the room has moved to another server", { retry: true }));
  }

  private reopen(room: OpenRoom): Promise<void> {
    return this.turns.take(room.id, async () => {
      this.cluster?.checkUp();
      const present = this.rooms.get(room.id);
      if (present) await this.remove(present, RESTARTING, { retry: true });
      await this.begin(room.entry);
    });
  }

  /** What the room had captured is stored first, however long the database takes to come back. */
  private recover(room: OpenRoom, reason: string, toBlame: boolean): void {
    if (toBlame) this.strikes.add(room.id, reason);
    this.inTurn(room, async () => {
      while (this.cluster?.isUp === false && !this.stopping) await this.pause();
      await this.remove(room, RESTARTING, { retry: true });
      while (!this.stopping && this.strikes.verdict(room.id) === undefined) {
        await this.pause();
        // Each failure is a strike, or else is the database's, whose rooms are looked over when it is back.
        const isOver = await this.begin(room.entry).then(Boolean, (error) => error instanceof TryAgain);
        if (isOver || this.clusterOf(room.entry.game)) return;
      }
    });
  }

  private async remove(room: OpenRoom, reason: string, how?: Parameters<OpenRoom["close"]>[1]): Promise<void> {
    const isStored = await room.close(reason, how).finally(() => this.rooms.delete(room.id));
    if (isStored || !this.stopping) return;
    this.hasLostChanges = true;
    this.options.log.error({ room: room.id }, "the room's last changes could not be stored");
  }

  private inTurn(room: OpenRoom, work: () => Promise<void>): void {
    this.turns
      .take(room.id, () => (this.rooms.get(room.id) === room ? work() : undefined))
      .catch((error: unknown) =>
        this.options.log.error({ room: room.id, err: error }, "the room did not close cleanly"),
      );
  }

  private blame(id: string, error: unknown): void {
    this.strikes.add(id, isUserError(error) ? error.message : "the room could not be opened");
    this.options.log.error({ room: id, err: error }, "the room could not be opened");
  }

  private pause(): Promise<void> {
    return new Promise((resolve) => this.clock.after(PAUSE_MS, resolve));
  }
}
