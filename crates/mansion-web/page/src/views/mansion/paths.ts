/** The shapes of a floor as SVG paths. Cells are given by their middles, in blocks. */

import type { Point } from "../../../generated/engine.js";

export const CELL = 8;
const SIDES: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

function includes(points: Point[], [x, z]: Point): boolean {
  return points.some((point) => point[0] === x && point[1] === z);
}

export function square([x, z]: Point, side: number): string {
  return `M${x - side / 2} ${z - side / 2}h${side}v${side}h${-side}z`;
}

export function line(corners: Point[]): string {
  return `M${corners.join("L")}`;
}

/** The walls that have a cell of `cells` on only one side. */
export function outline(cells: Point[]): string {
  const walls = cells.flatMap(([x, z]) =>
    SIDES.filter(([east, south]) => !includes(cells, [x + east * CELL, z + south * CELL])).map(
      ([east, south]) =>
        `M${x + ((east - south) * CELL) / 2} ${z + ((south - east) * CELL) / 2}l${south * CELL} ${east * CELL}`,
    ),
  );
  return walls.join("");
}

/** The carpet, which keeps its distance from the walls of hallways. */
export function carpet(cells: Point[]): string {
  const patches = cells.flatMap(([x, z]) =>
    ([0, CELL] as const).flatMap((width) =>
      ([0, CELL] as const).flatMap((depth) => {
        const corners: Point[] = [
          [x + width, z],
          [x, z + depth],
          [x + width, z + depth],
        ];
        const isHallway = corners.every((corner) => includes(cells, corner));
        return isHallway ? `M${x - 1.5} ${z - 1.5}h${width + 3}v${depth + 3}h${-width - 3}z` : [];
      }),
    ),
  );
  return patches.join("");
}

/** A tip at the end of `corners`. */
export function arrowhead(corners: Point[]): string {
  const [[fromX, fromZ] = [0, 0], [x, z] = [0, 0]] = corners.slice(-2);
  const [east, south] = [Math.sign(x - fromX), Math.sign(z - fromZ)];
  const wing = (side: number): string =>
    `${x - 1.3 * east + side * south},${z - 1.3 * south + side * east}`;
  return `M${x + 0.9 * east},${z + 0.9 * south}L${wing(1.3)}L${wing(-1.3)}z`;
}
