/** Where to dig without the seed. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Guessed, Part } from "../../../generated/engine.js";
import { address, amend, draft, fields, go, pick } from "../../address.ts";
import { Engine, lookups } from "../../engine/engine.ts";
import { useTask } from "../../engine/task.ts";
import { gameOf } from "../../game.ts";
import { Choice, GameFields, Menu, TextField, submitting } from "../../parts/fields.tsx";
import { Icon } from "../../parts/icons.tsx";
import { Mistake, Working } from "../../parts/status.tsx";
import { Notices, Parts, isDrawn } from "../../parts/words.tsx";
import {
  HALL,
  UNSEEN,
  blankFloors,
  fromAddress,
  toAddress,
  toText,
  turnsFor,
  withMark,
} from "./floors.ts";
import type { Cell, Floors } from "./floors.ts";
import { MARKS, SketchGrid } from "./grid.tsx";

type Prize = Exclude<keyof Guessed, "words">;

const SETTINGS = ["edition", "mc", "door", "faces"] as const;
const PRIZES: [Prize, string][] = [
  ["lava", "Lava room"],
  ["diamond", "Diamond"],
  ["secret", "Any secret"],
];
const FACINGS: [string, string][] = [
  ["", "Not sure"],
  ["north", "North"],
  ["east", "East"],
  ["south", "South"],
  ["west", "West"],
];
/** Floor 2 of the mansion of seed 272. */
const EXAMPLE = "_xxxrhhhhhxxxrhhhrhxxxrhrrEErrrrhrrEEhhhhhhhrhrrrrrrhhhrrrrrrrrr";

/** It keeps its sums from one sketch to the next, which is worth waiting for. */
const guesser = new Engine(5000);

function Odds({ guessed, prize }: { guessed: Guessed; prize: Prize }): JSX.Element {
  const { sections, notices } = guessed.words;
  const [[, ...basis] = [], ...rest] = sections.slice(0, sections.findIndex(isDrawn));
  const isPlaces = (section: Part[]): boolean => section.some((part) => part.kind === "list");
  // Only a prize that can be there has a list of places.
  const listed = PRIZES.filter(([id]) =>
    guessed[id].some((floor) => floor.rows.flat().some((cell) => cell.rank)),
  );
  const places = rest.filter(isPlaces)[listed.findIndex(([id]) => id === prize)] ?? [];
  return (
    <>
      <Notices notices={notices} />
      <div class="places">
        <Parts parts={places} />
      </div>
      <Parts
        parts={[
          ...rest
            .filter((section) => !isPlaces(section))
            .flat()
            .reverse(),
          ...basis,
        ]}
      />
    </>
  );
}

function Sketchpad({ blank }: { blank: Floors }): JSX.Element {
  const floors = fromAddress(address.value.cells, blank);
  const [floor, setFloor] = useState(() =>
    Math.max(0, address.value.cells?.split("_").findIndex(Boolean) ?? 0),
  );
  const [brush, setBrush] = useState("#");
  const [prize, setPrize] = useState<Prize>("lava");
  const [past, setPast] = useState<string[]>([]);
  const turns = turnsFor(address.value.faces);
  const question = {
    ...fields(SETTINGS),
    ...gameOf(address.value),
    sketch: toText(floors, blank, turns),
  };
  const task = useTask(guesser, question, async (api) => ({
    turns,
    ...(await api.guess(question)),
  }));
  const guessed = task.value?.turns === turns ? task.value : undefined;

  const draw = (cells: string): void => {
    if (cells === (address.value.cells ?? "")) return;
    setPast([...past, address.value.cells ?? ""]);
    amend({ cells });
  };
  const undo = (): void => {
    if (past.length > 0) amend({ cells: past.at(-1) });
    setPast(past.slice(0, -1));
  };
  const brushes = Object.keys(MARKS).filter((mark) => mark !== HALL || floor === 2);
  const onMark = (cell: Cell, typed?: string, isDragged = false): void => {
    const mark = typed ?? brush;
    const erases = !typed && !isDragged && floors[floor]?.[cell[0]]?.[cell[1]] === mark;
    if (brushes.includes(mark))
      draw(toAddress(withMark(floors, floor, cell, erases ? UNSEEN : mark), blank));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "z" && (event.ctrlKey || event.metaKey)) undo();
  };
  const apply = (): void => go(pick(draft.value, SETTINGS));

  return (
    <div class="sketchpad" aria-busy={task.state === "running"}>
      <section class="card paper" aria-label="Your sketch" onKeyDown={onKeyDown}>
        <div class="card-head">
          <Choice
            legend="Floor"
            isPlain
            choices={floors.map((_, index) => [index, `Floor ${index + 1}`])}
            value={floor}
            onChoose={setFloor}
          />
          <button type="button" disabled={past.length === 0} onClick={undo}>
            <Icon name="undo" /> Undo
          </button>
        </div>
        <div class="brushes">
          <Choice
            legend="Mark cells as"
            isPlain
            choices={brushes.map((mark) => [
              mark,
              <>
                <i class={`cell ${MARKS[mark]?.look}`} aria-hidden="true">
                  {mark}
                </i>
                {MARKS[mark]?.name}
              </>,
            ])}
            value={brush}
            onChoose={setBrush}
          />
        </div>
        <SketchGrid
          rows={floors[floor] ?? []}
          turns={turns}
          hasEntrance={floor < 2}
          chances={guessed?.[prize][floor]}
          onMark={onMark}
        />
        <p class="faint plan-caption">
          {address.value.faces ? "North is up." : "You come in at the bottom."} A cell is 8 by 8
          blocks.
        </p>
        <div class="actions">
          <button type="button" class="quiet" onClick={() => draw("")}>
            <Icon name="no" /> Clear
          </button>
          <button
            type="button"
            class="quiet"
            onClick={() => {
              draw(EXAMPLE);
              setFloor(1);
            }}
          >
            <Icon name="sketch" /> Show an example
          </button>
        </div>
      </section>
      <div class="running-odds" role="status">
        <Parts parts={guessed?.words.sections[0]?.slice(0, 1) ?? []} />
        {!guessed && task.state === "running" && <p class="lead">Working out the odds…</p>}
        {task.failure && <p class="lead">No odds: see the message below.</p>}
      </div>
      <section class="card odds" aria-label="The odds">
        <Choice legend="Dig for" choices={PRIZES} value={prize} onChoose={setPrize} />
        <Working task={task} doing="Weighing every mansion that fits" />
        <Mistake failure={task.failure} />
        {guessed && <Odds guessed={guessed} prize={prize} />}
      </section>
      <form class="card door-form" onSubmit={submitting(apply)}>
        <h2>Your game and front door</h2>
        <div class="field-grid">
          <GameFields onChoose={apply} />
          <Menu
            field="faces"
            choices={FACINGS}
            hint="Where you look as you leave"
            onChoose={apply}
          />
          <TextField field="door" failure={task.failure} hint="X,Y,Z, or F3+C while you look in" />
          <button>Use this door</button>
        </div>
      </form>
    </div>
  );
}

export function SketchView(): JSX.Element {
  const blank = useTask(lookups, "blank", (api) => api.blankFloor());
  return (
    <>
      <div class="intro">
        <h1>Dig without the seed</h1>
        <p>From the entrance hall (E) on, tap the hallways and rooms that you see.</p>
      </div>
      <Mistake failure={blank.failure} />
      {blank.value && <Sketchpad blank={blankFloors(blank.value)} />}
    </>
  );
}
