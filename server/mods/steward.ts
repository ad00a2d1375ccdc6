import type { ModListing } from "../../host/accounts/mods.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { Refusal } from "../../host/scripts/capabilities.ts";
import { appendAudit } from "../admin/audit.ts";
import { isUserError } from "../cli/errors.ts";
import type { Hosting } from "../hosting/extension.ts";
import type { RoomToOpen } from "../hosting/hosted-room.ts";
import { TryAgain } from "../hosting/try-again.ts";
import type { Storage } from "../storage/storage.ts";
import { explain } from "./enrol.ts";
import { listMods, modsOf, recordRoom, targetOf } from "./registry.ts";
import type { Workshop } from "./workshop.ts";

const LOOK_EVERY_MS = 1000;
/** A script that is refused in every tick gets one entry in this long. */
const AUDIT_AGAIN_MS = 3_600_000;
const MOST_REMEMBERED_ROOMS = 20_000;

/** Keeps this process's rooms running the mods that the registry gives them. */
export class Steward {
  /** By room, what it was opened with. */
  private readonly opened = new Map<string, string>();
  private readonly audited = new Map<string, number>();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly storage: Storage,
    private readonly workshop: Workshop,
    private readonly hosting: Hosting,
  ) {
    this.lookLater();
  }

  async packFor(room: RoomToOpen, usual: CompiledPack): Promise<CompiledPack> {
    try {
      const all = await listMods(this.storage.db);
      const mods = modsOf(all, room);
      const pack = mods.length === 0 && !usual.mods ? usual : await this.workshop.pack(room.game, mods).catch(explain);
      await recordRoom(this.storage.db, all, room);
      this.opened.set(room.id, stampOf(mods));
      return pack;
    } catch (error) {
      if (isUserError(error)) throw error;
      this.hosting.log.warn({ room: room.id, err: error }, "the registry of mods could not be read");
      throw new TryAgain("the server cannot reach its database");
    }
  }

  refused(room: string, { mod, script, capability }: Refusal): void {
    const game = this.hosting.rooms().find(({ id }) => id === room)?.pack.id ?? "";
    const [key, now] = [JSON.stringify([room, mod, script, capability]), Date.now()];
    for (const [earlier, at] of this.audited) if (now - at >= AUDIT_AGAIN_MS) this.audited.delete(earlier);
    if (this.audited.has(key)) return;
    this.audited.set(key, now);
    const deed = {
      actor: `room ${room}`,
      action: "refuse",
      target: targetOf({ game, id: mod }),
      detail: { capability, script },
    };
    appendAudit(this.storage.db, deed).catch((error: unknown) => {
      this.hosting.log.warn({ room, mod, capability, err: error }, "a refusal could not be written to the audit log");
    });
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private lookLater(): void {
    this.timer = setTimeout(
      () => void this.look().finally(() => this.timer && this.lookLater()),
      LOOK_EVERY_MS,
    ).unref();
  }

  private async look(): Promise<void> {
    const { hosting, opened } = this;
    if (!hosting.storageIsUp()) return;
    try {
      const all = await listMods(this.storage.db);
      for (const room of this.timer ? hosting.rooms() : []) {
        if (stampOf(modsOf(all, { id: room.id, game: room.pack.id })) !== opened.get(room.id)) await room.reopen();
      }
      if (opened.size > MOST_REMEMBERED_ROOMS) this.forgetClosedRooms();
    } catch (error) {
      hosting.log.warn({ err: error }, "a change to the mods could not be made yet");
    }
  }

  private forgetClosedRooms(): void {
    const open = new Set(this.hosting.rooms().map(({ id }) => id));
    for (const id of this.opened.keys()) if (!open.has(id)) this.opened.delete(id);
  }
}

function stampOf(mods: readonly ModListing[]): string {
  return JSON.stringify(mods.map(({ hash, granted }) => [hash, granted]));
}
