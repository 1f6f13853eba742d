/** A sketch of three floors, as the page holds it and as the engine and the address spell it. */

/** By floor, row and column, with the front door on the right. */
export type Floors = string[][][];

/** A cell as it is shown: its row and column in the floor that is held. */
export type Cell = [number, number];

export const UNSEEN = "?";
export const HALL = "E";

/** `#` and `?` would be escaped in an address, and chat programs cut a link at some other signs. */
const IN_ADDRESS: Record<string, string> = { "#": "h", "?": "-", ".": "o" };
const FROM_ADDRESS = Object.fromEntries(Object.entries(IN_ADDRESS).map(([a, b]) => [b, a]));

/** The clockwise quarter turns that put north up, or else the front door at the bottom. */
export function turnsFor(faces: string | undefined): number {
  const turns = ["e", "s", "w", "n"].indexOf(faces?.charAt(0).toLowerCase() ?? "");
  return turns < 0 ? 1 : turns;
}

export function turned<T>(rows: T[][], turns: number): T[][] {
  if (turns === 0) return rows;
  const columns = rows[0]?.map((_, col) => rows.map((row) => row[col] as T).reverse()) ?? [];
  return turned(columns, turns - 1);
}

export function blankFloors(blank: string[]): Floors {
  return [blank, blank, blank.map((row) => row.replaceAll(HALL, UNSEEN))].map((rows) =>
    rows.map((row) => [...row]),
  );
}

export function fromAddress(cells: string | undefined, blank: Floors): Floors {
  const drawn = cells?.split("_") ?? [];
  return blank.map((rows, floor) =>
    rows.map((marks, row) =>
      marks.map((mark, col) => {
        const letter = drawn[floor]?.[row * marks.length + col];
        return mark === UNSEEN && letter ? (FROM_ADDRESS[letter] ?? letter) : mark;
      }),
    ),
  );
}

function isDrawn(floors: Floors, blank: Floors, floor: number): boolean {
  return String(floors[floor]) !== String(blank[floor]);
}

export function toAddress(floors: Floors, blank: Floors): string {
  const spelled = floors.map((rows, floor) =>
    isDrawn(floors, blank, floor)
      ? rows.flatMap((marks) => marks.map((mark) => IN_ADDRESS[mark] ?? mark)).join("")
      : "",
  );
  return spelled.join("_").replace(/_+$/, "");
}

/** The floors that have marks, as they are shown. One with the entrance hall places the rest. */
export function toText(floors: Floors, blank: Floors, turns: number): string {
  const blocks = floors.flatMap((rows, floor) => {
    const isNeeded = isDrawn(floors, blank, floor) || (floor === 0 && !isDrawn(floors, blank, 1));
    return isNeeded
      ? [`floor ${floor + 1}`, ...turned(rows, turns).map((marks) => marks.join(""))]
      : [];
  });
  return blocks.join("\n");
}

export function withMark(floors: Floors, floor: number, [row, col]: Cell, mark: string): Floors {
  const changed = structuredClone(floors);
  changed[floor]?.[row]?.splice(col, 1, mark);
  return changed;
}
