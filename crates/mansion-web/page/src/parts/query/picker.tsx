/** A list of all that a query can name, from which the user picks. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Word } from "../../../generated/engine.js";
import { draft, type } from "../../address.ts";
import { Choice } from "../fields.tsx";
import { Icon } from "../icons.tsx";

type Joint = "and" | "or";

/** How many groups are unfolded at first. */
const OPEN_GROUPS = 3;

/** A query as terms and the word between them. One with more structure stays whole, as one term. */
function takeApart(query: string): [string[], Joint] {
  const joints = (["and", "or"] as const).filter((it) => RegExp(`\\s${it}\\s`, "i").test(query));
  if (joints.length > 1 || /[([&|]/.test(query)) return [[`(${query})`], "and"];
  return [query.split(/\s(?:and|or)\s/i).flatMap((term) => term.trim() || []), joints[0] ?? "and"];
}

export function Picker(props: { words: Word[]; onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [[terms, joint], setPicks] = useState(() => takeApart(draft.value.room ?? ""));
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const pick = (newTerms: string[], newJoint: Joint): void => {
    setPicks([newTerms, newJoint]);
    type({ room: newTerms.join(` ${newJoint} `) });
  };
  const toggle = (name: string): void =>
    pick(terms.includes(name) ? terms.filter((term) => term !== name) : [...terms, name], joint);
  const groups = [...new Set(props.words.map((word) => word.group))];
  const chip = ({ name, label }: Word): JSX.Element => (
    <button type="button" aria-pressed={terms.includes(name)} onClick={() => toggle(name)}>
      {terms.includes(name) && <Icon name="yes" />}
      {label}
    </button>
  );

  return (
    <dialog ref={dialog} class="picker" aria-labelledby="picker" onClose={() => props.onClose()}>
      <div class="picker-head">
        <h2 id="picker">What should it have?</h2>
        <Choice<Joint>
          legend="How many of the picks"
          isPlain
          choices={[
            ["and", "All of these"],
            ["or", "Any of these"],
          ]}
          value={joint}
          onChoose={(chosen) => pick(terms, chosen)}
        />
      </div>
      <div class="picker-groups">
        {groups.map((group, index) => (
          <details open={index < OPEN_GROUPS}>
            <summary>{group}</summary>
            <div class="chips">{props.words.filter((word) => word.group === group).map(chip)}</div>
          </details>
        ))}
        <p class="faint">
          You can also type a floor or a number, as in <code>lava@3</code>,{" "}
          <code>secret&gt;=5</code> or <code>not evoker</code>.
        </p>
      </div>
      <div class="picker-foot">
        <code>{draft.value.room || "lava"}</code>
        <button type="button" onClick={() => pick([], joint)}>
          Clear
        </button>
        <button type="button" class="primary" onClick={() => dialog.current?.close()}>
          Done
        </button>
      </div>
    </dialog>
  );
}
