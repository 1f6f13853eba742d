/** The symbols on the map. Each has a shape of its own, so that none needs its colour. */

import type { JSX } from "preact";
import type { Pin } from "../../../generated/engine.js";

const INK = "#1c1610";

const SYMBOLS = {
  other: { path: "M-7 7V-2L0-8l7 6v9z", fill: "#fffdf8" },
  match: { path: "M0-13l4 8 9 1-7 6.5 2 9L0 7l-8 4.5 2-9-7-6.5 9-1z", fill: "#ffa41c" },
  spawn: { path: "M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6z", fill: "#fff" },
  player: {
    path: "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0M-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
    fill: "#6fb6ff",
  },
};

export type SymbolName = keyof typeof SYMBOLS;

export function symbolOf(pin: Pin): SymbolName {
  return pin.matches ? "match" : "other";
}

/** Draws a symbol around 0,0, with a question mark if it may not be there. */
export function drawSymbol(
  context: CanvasRenderingContext2D,
  name: SymbolName,
  isSure = true,
): void {
  const path = new Path2D(SYMBOLS[name].path);
  Object.assign(context, {
    fillStyle: SYMBOLS[name].fill,
    strokeStyle: INK,
    lineWidth: 2,
    lineJoin: "round",
  });
  context.fill(path);
  context.stroke(path);
  if (isSure) return;
  Object.assign(context, { fillStyle: INK, font: "bold 11px sans-serif", textAlign: "center" });
  context.fillText("?", 0, 5);
}

export function SymbolIcon({ name }: { name: SymbolName }): JSX.Element {
  return (
    <svg class="mark mark-icon" viewBox="-14 -14 28 28" aria-hidden="true">
      <path d={SYMBOLS[name].path} fill={SYMBOLS[name].fill} />
    </svg>
  );
}
