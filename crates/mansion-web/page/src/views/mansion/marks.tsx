/** The small symbols of a plan, each about 20 across, and what they mean. */

import type { JSX } from "preact";
import type { Plan, PlanMark } from "../../../generated/engine.js";

type Marked = Pick<PlanMark, "kind" | "is_spent">;

function token(letter: string, fill: string, ink: string): JSX.Element {
  return (
    <>
      <circle r="9" fill={fill} />
      <text y="4.5" fill={ink}>
        {letter}
      </text>
    </>
  );
}

function chest(fill: string): JSX.Element {
  return (
    <>
      <rect x="-9" y="-8" width="18" height="16" rx="2" fill={fill} />
      <path d="M-9-2H9M-2-4h4v6h-4z" fill="#fff" />
    </>
  );
}

export function MarkShape({ mark }: { mark: Marked }): JSX.Element {
  if (mark.is_spent) return <path d="M-8-8H8V8H-8zM-8-8L8 8M8-8L-8 8" fill="#ddd" />;
  switch (mark.kind) {
    case "diamond_block":
      return <path d="M-6-9H6l5 6L0 11-11-3zM-11-3h22" fill="#5fe8e0" />;
    case "lapis_block":
      return <rect x="-8" y="-8" width="16" height="16" fill="#3f68dd" />;
    case "loot_chest":
      return chest("#e09b2d");
    case "ender_pearl_trapped_chest":
      return token("!", "#c2361c", "#fff");
    case "spider_spawner":
      return <path d="M-9-9H9V9H-9zM-3-9V9M3-9V9M-9-3H9M-9 3H9" fill="#fff" />;
    case "evoker":
      return token("E", "#6f2f9c", "#fff");
    case "vindicator":
      return token("V", "#c9ced1", "#221a13");
    case "allay_cell":
      return token("A", "#86def5", "#221a13");
    default:
      return chest("#f4efe6");
  }
}

export function MarkIcon({ mark }: { mark: Marked }): JSX.Element {
  return (
    <svg class="mark mark-icon" viewBox="-12 -12 24 24" aria-hidden="true">
      <MarkShape mark={mark} />
    </svg>
  );
}

export function Legend({ plan }: { plan: Plan }): JSX.Element {
  const marks = plan.places.flatMap((place) => place.room?.marks ?? []);
  const meaning = ({ is_spent, kind, name }: PlanMark): string => {
    if (is_spent) return "opened or gone";
    return /^(?!loot|ender).*chest$/.test(kind) ? "other chest" : name;
  };
  const meanings = new Map(marks.map((mark) => [meaning(mark), mark]));
  const swatches = [
    ["lava", "lava room", plan.places.some((place) => place.room?.kind === "lava")],
    ["secret", "secret room", plan.places.some((place) => place.room?.kind === "secret")],
    ["cut-off", "cut-off hallway", plan.floors.some((floor) => floor.cut_off.length > 0)],
    ["walk", "walk", true],
    ["dig", "dig", true],
  ] as const;
  return (
    <ul class="legend" aria-label="Legend">
      {swatches
        .filter(([, , isShown]) => isShown)
        .map(([kind, meaning]) => (
          <li>
            <i class={`swatch ${kind}`} /> {meaning}
          </li>
        ))}
      {[...meanings].map(([meaning, mark]) => (
        <li>
          <MarkIcon mark={mark} /> {meaning}
        </li>
      ))}
    </ul>
  );
}
