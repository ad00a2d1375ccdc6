import PF from "pathfinding";
import type { Terrain } from "../../host/scenes/terrain-pack.ts";
import type { Journey } from "../scenes/maps.ts";

const UNVISITED = { g: 0.5, f: 0.5, h: 0, opened: false, closed: false, parent: undefined };

/** The `pathfinding` package's A*, with the octile estimate and no corner cutting. */
export class PeerPathfinder {
  private readonly grid: PF.Grid;
  private readonly nodes: readonly { readonly opened: boolean }[];
  private readonly finder = new PF.AStarFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });

  constructor(terrain: Terrain) {
    this.grid = new PF.Grid(terrain.width, terrain.height);
    terrain.costs.forEach((cost, cell) => {
      this.grid.setWalkableAt(cell % terrain.width, Math.floor(cell / terrain.width), cost !== 0);
    });
    // With every field there from the start, the nodes keep one shape, and the peer runs at its best.
    this.nodes = (this.grid as unknown as { nodes: object[][] }).nodes
      .flat()
      .map((node) => Object.assign(node, UNVISITED));
  }

  /** A search leaves marks on the grid. */
  reset(): void {
    for (const node of this.nodes) if (node.opened) Object.assign(node, UNVISITED);
  }

  search({ start, goal }: Journey): number[][] {
    return this.finder.findPath(start[0], start[1], goal[0], goal[1], this.grid);
  }
}
