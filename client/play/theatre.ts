import type { Snapshot } from "../../host/simulation/snapshot.ts";
import { Stage, type Staging } from "../scene/stage.ts";
import { settings } from "../settings/settings.ts";
import { sameEdits, withEdits } from "../terrain/edits.ts";
import { groundOf, readLand, type Land } from "../terrain/land.ts";
import { Guides } from "./guides.ts";

/** Keeps a stage on the page that shows a player's ground as it is now, at the chosen quality. */
export class Theatre {
  stage!: Stage;
  guides!: Guides;

  constructor(
    private readonly fixed: Omit<Staging, "land" | "quality">,
    private readonly surface: HTMLElement,
    /** The state whose blocked and opened cells the stage shows. */
    private painted: Snapshot,
    player: number,
  ) {
    this.build(this.landIn(painted, player));
  }

  /** Returns the land that was shown before, if the player is now in another location. */
  show(snapshot: Snapshot, player: number): Land | undefined {
    const { land, quality, pack } = this.stage.staging;
    if (quality !== settings.value.quality) {
      this.stage.dispose();
      this.build(this.landIn(snapshot, player));
    } else if (land.ground !== groundOf(snapshot, player)) this.stage.travel(this.landIn(snapshot, player));
    else if (!sameEdits(this.painted, snapshot)) this.stage.repaint(withEdits(pack, land, snapshot));
    this.painted = snapshot;
    return this.stage.staging.land.location === land.location ? undefined : land;
  }

  private landIn(snapshot: Snapshot, player: number): Land {
    const { pack } = this.fixed;
    return withEdits(pack, readLand(pack, groundOf(snapshot, player)), snapshot);
  }

  private build(land: Land): void {
    this.stage = new Stage({ ...this.fixed, land, quality: settings.value.quality });
    this.guides = new Guides(this.stage);
    this.surface.replaceChildren(this.stage.renderer.domElement, this.stage.labels.canvas);
  }
}
