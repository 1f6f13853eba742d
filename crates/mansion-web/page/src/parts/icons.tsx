/** The page's icons, as strokes on a square of 24. */

import type { JSX } from "preact";

const STROKES = {
  mansion: "M2 21h20M4 21v-8H2l3-4h2V7l5-4 5 4v2h2l3 4h-2v8M10 21v-5h4v5M12 9v2",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  sketch: "M11 4H4v16h16v-7M4 12h4M12 16v4M11 13l1-4 7-7 3 3-7 7z",
  find: "M4 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0M15 15l6 6",
  rooms: "M3 4h18v16H3zM3 12h5M12 12h9M12 4v4M12 12v8",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  yes: "M4 13l5 5L20 7",
  no: "M6 6l12 12M18 6L6 18",
  unsure: "M8 9a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3M12 20v.1",
  warning: "M12 3L2 20h20zM12 10v4M12 17v.1",
  note: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 11v6M12 7.5v.1",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  folder: "M3 5h6l2 3h10v11H3z",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  link: "M10 14l4-4M9 8l2-2a4.9 4.9 0 0 1 7 7l-2 2M15 16l-2 2a4.9 4.9 0 0 1-7-7l2-2",
  undo: "M8 5L3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  centre: "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0M12 2v4M12 18v4M2 12h4M18 12h4",
  north: "M12 3l6 17-6-4-6 4z",
  next: "M9 5l7 7-7 7",
  settings:
    "M4 7h8M17 7h3M4 17h3M12 17h8M12 7a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M7 17a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  stop: "M7 7h10v10H7z",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
