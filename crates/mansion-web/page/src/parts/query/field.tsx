/** The query: typed with completion, or picked from a list. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Failure, Word } from "../../../generated/engine.js";
import { draft, type } from "../../address.ts";
import { lookups } from "../../engine/engine.ts";
import { useTask } from "../../engine/task.ts";
import { gameOf } from "../../game.ts";
import { Labelled, boxOf } from "../fields.tsx";
import { Icon } from "../icons.tsx";
import { Picker } from "./picker.tsx";

const MOST_COMPLETIONS = 7;
const LIST_ID = "completions";

interface Props {
  failure: Failure | undefined;
  onChoose: () => void;
}

/** The name that ends at `caret`, and the words that it may be the start or a part of. */
function completions(query: string, caret: number, words: Word[]): [number, Word[]] {
  const typed = /[\p{L}\d:_-]*$/u.exec(query.slice(0, caret))?.[0].toLowerCase() ?? "";
  if (/^(and|or|not|\d*)$/.test(typed)) return [caret, []];
  const rank = ({ name, label, synonyms }: Word): number => {
    const spellings = [name, label, ...synonyms].map((spelling) => spelling.toLowerCase());
    if (spellings.some((spelling) => spelling.startsWith(typed))) return 0;
    return spellings.some((spelling) => spelling.includes(typed)) ? 1 : 2;
  };
  const ranked = words.filter((word) => rank(word) < 2).sort((a, b) => rank(a) - rank(b));
  return [caret - typed.length, ranked.slice(0, MOST_COMPLETIONS)];
}

export function QueryField(props: Props): JSX.Element {
  const game = gameOf(draft.value);
  // The names are fetched when they are first needed, so that they don't slow the first answer.
  const [isInUse, setInUse] = useState(false);
  const words =
    useTask(lookups, game, isInUse ? (api) => api.vocabulary(game) : undefined).value ?? [];
  const box = useRef<HTMLInputElement>(null);
  const [caret, setCaret] = useState(0);
  const [active, setActive] = useState(-1);
  const [completedAt, setCompletedAt] = useState<[number]>();
  const [isPicking, setPicking] = useState(false);
  const query = draft.value.room ?? "";
  const [start, offered] = completions(query, caret, words);

  useLayoutEffect(() => {
    if (completedAt) box.current?.setSelectionRange(...completedAt, ...completedAt);
  }, [completedAt]);

  const complete = ({ name }: Word): void => {
    type({ room: query.slice(0, start) + name + query.slice(caret) });
    setCompletedAt([start + name.length]);
    setCaret(0);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const chosen = offered[active];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && offered.length > 0) {
      setActive((Math.max(active, step < 0 ? 0 : -1) + step + offered.length) % offered.length);
    } else if (event.key === "Enter" && chosen) {
      complete(chosen);
    } else {
      if (event.key === "Escape" || event.key === "Enter") setCaret(0);
      return;
    }
    event.preventDefault();
  };

  const field = { field: "room", failure: props.failure, placeholder: "lava" } as const;
  return (
    <Labelled {...field}>
      <div class="joined">
        <input
          {...boxOf(field)}
          ref={box}
          type="text"
          role="combobox"
          aria-autocomplete="list"
          aria-controls={LIST_ID}
          aria-expanded={offered.length > 0}
          aria-activedescendant={offered[active] && `completion-${active}`}
          onInput={({ currentTarget }) => {
            type({ room: currentTarget.value });
            setCaret(currentTarget.selectionStart ?? 0);
            setActive(-1);
          }}
          onKeyDown={onKeyDown}
          onFocus={() => setInUse(true)}
          onBlur={() => setCaret(0)}
        />
        <button
          type="button"
          onClick={() => {
            setInUse(true);
            setPicking(true);
          }}
        >
          <Icon name="list" /> Pick
        </button>
        <ul id={LIST_ID} role="listbox" aria-label="Names" hidden={offered.length === 0}>
          {offered.map((word, index) => (
            <li
              id={`completion-${index}`}
              role="option"
              aria-selected={index === active}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => complete(word)}
            >
              {word.label} <code>{word.name}</code>
            </li>
          ))}
        </ul>
      </div>
      {isPicking && (
        <Picker
          words={words}
          onClose={() => {
            setPicking(false);
            props.onChoose();
          }}
        />
      )}
    </Labelled>
  );
}
