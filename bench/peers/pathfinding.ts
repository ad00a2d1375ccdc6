import PF from "pathfinding";
import type { Terrain } from "../../host/scenes/terrain-pack.ts";
import type { Journey } from "../scenes/maps.ts";

/** The `pathfinding` package's A*, with the octile estimate and no corner cutting. */
export class PeerPathfinder {
  private readonly grid: PF.Grid;
  private readonly finder = new PF.AStarFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });

  constructor(private readonly terrain: Terrain) {
    this.grid = new PF.Grid(terrain.width, terrain.height);
    terrain.costs.forEach((cost, cell) => {
      this.grid.setWalkableAt(cell % terrain.width, Math.floor(cell / terrain.width), cost !== 0);
    });
  }

  /** A search leaves marks on the grid. They are wiped in place, which suits the peer better than a fresh grid. */
  reset(): void {
    for (let y = 0; y < this.terrain.height; y++) {
      for (let x = 0; x < this.terrain.width; x++) {
        const node = this.grid.getNodeAt(x, y) as PF.Node & Marks;
        if (node.opened) Object.assign(node, { opened: false, closed: false, parent: undefined, h: 0 });
      }
    }
  }

  search({ start, goal }: Journey): number[][] {
    return this.finder.findPath(start[0], start[1], goal[0], goal[1], this.grid);
  }
}

interface Marks {
  readonly opened?: boolean;
}
