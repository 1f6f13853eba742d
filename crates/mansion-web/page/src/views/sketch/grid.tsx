/** One floor's cells, to be tapped, with the chance of each. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FloorChances } from "../../../generated/engine.js";
import { HALL, UNSEEN, turned, type Cell } from "./floors.ts";

/** The marks of a sketch, as the command takes them. */
export const MARKS: Record<string, { name: string; look: string }> = {
  "#": { name: "Hallway", look: "hallway" },
  r: { name: "Room", look: "room" },
  x: { name: "No way in", look: "closed" },
  ".": { name: "Not hallway", look: "other" },
  s: { name: "Dug: secret", look: "secret" },
  n: { name: "Dug: nothing", look: "nothing" },
  [HALL]: { name: "Stairwell", look: "hall" },
  [UNSEEN]: { name: "Not seen", look: "unseen-cell" },
};

const MOVES: Record<string, Cell> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

interface Props {
  rows: string[][];
  turns: number;
  hasEntrance: boolean;
  chances: FloorChances | undefined;
  /** Without a `mark`, it takes the one that is chosen. */
  onMark: (cell: Cell, mark?: string, isDragged?: boolean) => void;
}

export function SketchGrid({ rows, turns, hasEntrance, chances, onMark }: Props): JSX.Element {
  const [focus, setFocus] = useState<Cell>([0, 0]);
  const shown = turned(
    rows.map((marks, row) => marks.map((mark, col) => ({ mark, cell: [row, col] as Cell }))),
    turns,
  );
  const [focusRow, focusCol] = shown[focus[0]]?.[focus[1]] ? focus : [0, 0];
  const highest = Math.max(0.05, ...(chances?.rows.flat().map((odds) => odds.chance) ?? []));

  const button = (
    { mark, cell }: { mark: string; cell: Cell },
    row: number,
    col: number,
  ): JSX.Element => {
    const odds = chances?.rows[row]?.[col];
    const isEntrance = hasEntrance && mark === HALL;
    const seen = mark === UNSEEN ? (odds?.known ?? mark) : mark;
    const { name, look } = MARKS[seen] ?? { name: seen, look: "other" };
    const onKeyDown = (event: KeyboardEvent): void => {
      const [down, right] = MOVES[event.key] ?? [];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (down !== undefined && right !== undefined) {
        document.getElementById(`cell-${row + down}-${col + right}`)?.focus();
      } else if (event.key in MARKS && !isEntrance) {
        onMark(cell, event.key);
      } else return;
      event.preventDefault();
    };
    return (
      <td>
        <button
          type="button"
          id={`cell-${row}-${col}`}
          class={`cell ${look}${seen === mark ? "" : " inferred"}${odds?.chance ? " hot" : ""}${odds?.rank ? " ranked" : ""}`}
          style={{ "--heat": (odds?.chance ?? 0) / highest }}
          tabIndex={row === focusRow && col === focusCol ? 0 : -1}
          aria-disabled={isEntrance}
          onFocus={() => setFocus([row, col])}
          onClick={() => isEntrance || onMark(cell)}
          onPointerLeave={(event) =>
            event.pointerType === "mouse" &&
            event.buttons === 1 &&
            !isEntrance &&
            onMark(cell, undefined, true)
          }
          onPointerEnter={(event) =>
            event.pointerType === "mouse" &&
            event.buttons === 1 &&
            !isEntrance &&
            onMark(cell, undefined, true)
          }
          onKeyDown={onKeyDown}
        >
          <span class="unseen">{isEntrance ? "Entrance hall" : name} </span>
          <i aria-hidden="true">{seen !== UNSEEN && seen}</i>
          {odds?.chance ? <span>{odds.percent}</span> : null}
          {odds?.rank && (
            <b class="badge">
              <span class="unseen">, place to dig </span>
              {odds.rank}
            </b>
          )}
        </button>
      </td>
    );
  };

  return (
    <table class={`sketch turns-${turns}`} role="grid" aria-label="Sketch">
      <tr>
        <td />
        {shown[0]?.map((_, col) => (
          <th scope="col">{col + 1}</th>
        ))}
      </tr>
      {shown.map((cells, row) => (
        <tr>
          <th scope="row">{row + 1}</th>
          {cells.map((cell, col) => button(cell, row, col))}
        </tr>
      ))}
    </table>
  );
}
