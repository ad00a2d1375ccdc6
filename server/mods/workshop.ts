import type { ModListing } from "../../host/accounts/mods.ts";
import { compilePack } from "../../host/pack/compile.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { PackError } from "../../host/pack/errors.ts";
import type { ModFiles, PackFiles } from "../../host/pack/source/files.ts";
import { withGrants } from "../../host/scripts/capabilities.ts";
import { UserError } from "../cli/errors.ts";
import { sectionOf } from "../packs/mods.ts";
import { checkScripts } from "../scripts/runtime.ts";
import type { Storage } from "../storage/storage.ts";
import { mirroredFiles } from "./mirror.ts";

const KEPT_PACKS = 16;

/** Lays mods from the mirror over the games that this process was started with. */
export class Workshop {
  private readonly packs = new Map<string, CompiledPack>();

  constructor(
    private readonly storage: Storage,
    private readonly games: readonly PackFiles[],
  ) {}

  /** Throws a `PackError` or a `UserError`. */
  async pack(game: string, mods: readonly ModListing[]): Promise<CompiledPack> {
    const key = [game, ...mods.map(({ hash }) => hash)].join();
    const pack = this.packs.get(key) ?? (await this.compile(game, mods));
    this.packs.delete(key);
    this.packs.set(key, pack);
    for (const oldest of [...this.packs.keys()].slice(0, -KEPT_PACKS)) this.packs.delete(oldest);
    return withGrants(pack, new Map(mods.map(({ id, granted }) => [id, granted])));
  }

  private async compile(game: string, mods: readonly ModListing[]): Promise<CompiledPack> {
    const [files, layers] = [this.games.find((own) => sectionOf(own, "game").id === game), [] as ModFiles[]];
    if (!files) throw new UserError(`this process does not run the game "${game}"`);
    for (const { id, hash } of mods) layers.push({ name: id, files: await mirroredFiles(this.storage, hash) });
    const { pack, errors } = compilePack(files, layers);
    if (!pack) throw new PackError(errors);
    await checkScripts(pack);
    return pack;
  }
}
