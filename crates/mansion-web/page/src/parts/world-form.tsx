/** Which world, and what is looked for in it. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Failure } from "../../generated/engine.js";
import { WORLD, address, draft, go, pick, type, type Address, type Key } from "../address.ts";
import { chosenFiles } from "../dropped.ts";
import { gameOf, isLink } from "../game.ts";
import { closeSave, openSave, save } from "../save.ts";
import { GameFields, Labelled, TextField, WorldTypeField, boxOf, submitting } from "./fields.tsx";
import { Icon, type IconName } from "./icons.tsx";
import { QueryField } from "./query/field.tsx";
import { Mistake } from "./status.tsx";

const RARE = ["near", "at", "type", "salt", "y"] as const;
export const QUESTION = [...WORLD, "room", "near", "at", "y"] as const;

interface Props {
  failure: Failure | undefined;
}

export function hasWorld(): boolean {
  return Boolean(address.value.save ? save.value : address.value.seed);
}

function ask(): void {
  const typed = pick(draft.value, QUESTION);
  // A link to this page says more than the engine takes from a seed map's.
  const own = /#(seed=.*&(?:room|at|view)=.*)/.exec(typed.seed ?? "")?.[1];
  if (own && !address.value.save) {
    type({ seed: address.value.seed });
    return location.assign(`#${own.trim()}`);
  }
  const isNew = (key: Key): boolean => (typed[key] || "") !== (address.value[key] || "");
  const outdated: Address = {};
  const outdate = (...keys: Key[]): void => {
    for (const key of keys.filter((key) => !isNew(key))) outdated[key] = "";
  };
  if (address.value.save) outdated.seed = "";
  if (isNew("seed") && !address.value.save) outdate("at", "y");
  if (isNew("seed") || isNew("mc")) outdated.city = "";
  if (isNew("near")) outdate("at", "y");
  if (isNew("seed") || isNew("near") || isNew("at")) outdated.map = "";
  go({ ...typed, ...outdated });
}

function SaveButton(props: { icon: IconName; name: string; isFolder?: boolean }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        class={props.isFolder ? "quiet needs-folders" : "quiet"}
        onClick={() => chooser.current?.click()}
      >
        <Icon name={props.icon} /> {props.name}
      </button>
      <input
        ref={chooser}
        type="file"
        hidden
        {...(props.isFolder ? { webkitdirectory: true } : { multiple: true })}
        onChange={({ currentTarget }) => {
          openSave(chosenFiles(currentTarget.files));
          currentTarget.value = "";
        }}
      />
    </>
  );
}

function SeedOrSave({ failure }: Pick<Props, "failure">): JSX.Element {
  const name = address.value.save;
  if (name) {
    return (
      <div class="field field-seed">
        <span class="label">Save</span>
        <div class="joined">
          <span class="save-name">{name}</span>
          <button type="button" onClick={closeSave}>
            <Icon name="no" /> Close
          </button>
        </div>
      </div>
    );
  }
  const field = { field: "seed", failure, placeholder: "A seed, or a seed map’s link" } as const;
  const onInput = (event: Event): void => {
    const seed = (event.target as HTMLInputElement).value;
    if (isLink(seed) === isLink(draft.value.seed)) return type({ seed });
    // A link brings its own settings, which the fields would outrank. They outlast the link.
    const blank = { edition: "", mc: "", type: "", salt: "", near: "" };
    type({ seed, ...(isLink(seed) ? blank : gameOf(draft.value)) });
  };
  return (
    <Labelled {...field}>
      <input {...boxOf(field)} onInput={onInput} required />
    </Labelled>
  );
}

export function WorldForm(props: Props): JSX.Element {
  const { failure } = props;
  const isSelfDescribing = Boolean(address.value.save) || isLink(draft.value.seed);
  const onChoose = (): void => {
    if (hasWorld()) ask();
  };
  const submit = (): void => {
    ask();
    // A phone's keyboard would cover the answer.
    if (matchMedia("(pointer: coarse)").matches) (document.activeElement as HTMLElement).blur();
  };
  const inUse = RARE.filter((key) => address.value[key]).length;
  const hidesMistake = RARE.some((key) => key === failure?.field);
  return (
    <form class="card world-form" onSubmit={submitting(submit)}>
      <div class="world-fields">
        <SeedOrSave failure={failure} />
        <GameFields onChoose={onChoose} />
        <QueryField failure={failure} onChoose={onChoose} />
        <button class="primary go">Show</button>
      </div>
      <div class="form-extras">
        <SaveButton icon="file" name="Open a save" />
        <SaveButton icon="folder" name="Open a save’s folder" isFolder />
        <details open={hidesMistake || undefined}>
          <summary>More settings{inUse > 0 && ` (${inUse})`}</summary>
          <div class="field-grid">
            <TextField
              field="near"
              failure={failure}
              placeholder={address.value.save ? "me" : "0,0"}
              hint="X,Z, spawn, or a line from F3+C"
            />
            <TextField field="at" failure={failure} hint="X,Z of one that you have found" />
            <WorldTypeField usual={isSelfDescribing ? "Its own" : "Usual"} onChoose={onChoose} />
            <TextField field="salt" failure={failure} hint="If a server has changed it" />
            <TextField field="y" failure={failure} hint="If a pack changes the terrain" />
          </div>
        </details>
      </div>
      <Mistake failure={failure} />
      {address.value.save && !save.value && (
        <p class="notice" role="status">
          <Icon name="note" />
          <span>A save never leaves its device, so a link can’t hold it. Open it again.</span>
        </p>
      )}
    </form>
  );
}
