/** Fields whose text goes into the address. */

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Failure, Field, Menus } from "../../generated/engine.js";
import { draft, type, type Key } from "../address.ts";
import { lookups } from "../engine/engine.ts";
import { gameOf } from "../game.ts";
import { LABELS, fieldId } from "./labels.ts";
import { MISTAKE_ID } from "./status.tsx";

export const menus = signal<Menus | undefined>(undefined);

// A browser that can't run the engine is told so by the first question.
lookups
  .run((api) => api.menus())
  .then((loaded) => (menus.value = loaded))
  .catch(() => undefined);

export interface FieldProps {
  field: Field & Key;
  failure?: Failure | undefined;
  placeholder?: string;
  hint?: string;
}

/** The attributes of any field's box of text. Phones must not correct what is typed there. */
export function boxOf({
  field,
  failure,
  placeholder,
  hint,
}: FieldProps): JSX.IntrinsicElements["input"] {
  const isWrong = failure?.field === field;
  return {
    id: fieldId(field),
    value: draft.value[field] ?? "",
    onInput: (event) => type({ [field]: event.currentTarget.value }),
    placeholder,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: false,
    enterkeyhint: "go",
    "aria-invalid": isWrong,
    "aria-describedby": isWrong ? MISTAKE_ID : hint && `hint-${field}`,
  };
}

export function Labelled(props: FieldProps & { children: ComponentChildren }): JSX.Element {
  return (
    <div class={`field field-${props.field}`}>
      <label for={fieldId(props.field)}>{LABELS[props.field]}</label>
      {props.children}
      {props.hint && <small id={`hint-${props.field}`}>{props.hint}</small>}
    </div>
  );
}

export function TextField(props: FieldProps): JSX.Element {
  return (
    <Labelled {...props}>
      <input {...boxOf(props)} />
    </Labelled>
  );
}

interface MenuProps extends FieldProps {
  /** Values and their names. */
  choices: [string, string][];
  /** What to show while the address leaves the field open. */
  settled?: string | undefined;
  onChoose: () => void;
}

export function Menu(props: MenuProps): JSX.Element {
  const { field, choices, settled } = props;
  const value = draft.value[field] || settled || "";
  // An address may spell a value in a way of its own.
  const all = choices.some(([known]) => known === value) ? choices : [[value, value], ...choices];
  const choose = (event: Event): void => {
    type({ [field]: (event.target as HTMLSelectElement).value });
    props.onChoose();
  };
  return (
    <Labelled {...props}>
      <select id={fieldId(field)} value={value} onChange={choose}>
        {all.map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

/** By edition, so that a look at the other one loses nothing. */
const lastVersions: Record<string, string | undefined> = {};

export function GameFields(props: { onChoose: () => void }): JSX.Element {
  const editions = menus.value?.editions ?? [];
  const { edition = "java", mc } = gameOf(draft.value);
  const versions = editions.find(({ id }) => id === edition.toLowerCase())?.versions ?? [];
  const chooseEdition = (): void => {
    lastVersions[edition] = draft.value.mc;
    type({ mc: lastVersions[draft.value.edition ?? ""] });
    props.onChoose();
  };
  return (
    <>
      <Menu
        field="edition"
        choices={editions.map(({ id, name }) => [id, name.replace(" Edition", "")])}
        settled={edition}
        onChoose={chooseEdition}
      />
      <Menu
        field="mc"
        choices={versions.map((version) => [version, version])}
        settled={mc ?? versions[0]}
        onChoose={props.onChoose}
      />
    </>
  );
}

export function WorldTypeField(props: { onChoose: () => void; usual: string }): JSX.Element {
  const name = (id: string): string =>
    id.charAt(0).toUpperCase() + id.slice(1).replace(/[-_]/, " ");
  const types = menus.value?.world_types.map((id): [string, string] => [id, name(id)]) ?? [];
  return <Menu field="type" choices={[["", props.usual], ...types]} onChoose={props.onChoose} />;
}

interface ChoiceProps<T> {
  legend: string;
  /** Whether the choices explain themselves, so that only a screen reader needs the legend. */
  isPlain?: boolean;
  choices: [T, ComponentChildren][];
  value: T;
  onChoose: (value: T) => void;
}

/** A row of buttons of which one is pressed. */
export function Choice<T>(props: ChoiceProps<T>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend class={props.isPlain ? "unseen" : undefined}>{props.legend}</legend>
      <div>
        {props.choices.map(([value, name]) => (
          <label>
            <input
              type="radio"
              name={props.legend}
              checked={value === props.value}
              onChange={() => props.onChoose(value)}
            />
            <span>{name}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A form's handler that keeps the browser from leaving the page. */
export function submitting(submit: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    submit();
  };
}
