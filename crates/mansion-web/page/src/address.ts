/** The address, which holds the page's state, and the fields as they are being typed. */

import { batch, signal } from "@preact/signals";
import type { Field, Fields } from "../generated/engine.js";

export type Key = Exclude<Field, "sketch"> | "view" | "save" | "map" | "city" | "filter" | "cells";
export type Address = Partial<Record<Key, string | undefined>>;

/** The settings that every view shares. */
export const GAME = ["edition", "mc"] as const;
export const WORLD = ["seed", ...GAME, "type", "salt"] as const;

function read(): Address {
  const pairs = new URLSearchParams(location.hash.slice(1).replaceAll("&amp;", "&"));
  return Object.fromEntries([...pairs].map(([key, value]) => [key.toLowerCase(), value]));
}

export const address = signal(read());
export const draft = signal(address.value);

/** What has been typed stays, unless the address now says something else about that field. */
function follow(): void {
  const [before, now] = [address.value, read()];
  const keys = Object.keys({ ...before, ...now }) as Key[];
  const changed = keys.filter((key) => before[key] !== now[key]);
  batch(() => {
    address.value = now;
    type(pick(now, changed));
  });
}

// After a link or Back, the fields must say what the answer below them is about.
window.addEventListener("hashchange", () => {
  const [now, { seed }] = [read(), draft.value];
  const wasUnsent = seed !== address.value.seed;
  batch(() => {
    address.value = now;
    draft.value = wasUnsent ? { seed, ...now } : now;
  });
});

/** The link to the present state with these changes. */
export function link(changes: Address, from: Address = address.value): string {
  const pairs = Object.entries({ ...from, ...changes }).filter(([, value]) => value);
  const encoded = new URLSearchParams(pairs).toString();
  return `#${encoded.replace(/%(2C|3A|40|2F|7E)/g, decodeURIComponent)}`;
}

/** Changes the address, as a step that Back undoes. */
export function go(changes: Address): void {
  const target = link(changes);
  if (target !== link({})) history.pushState(null, "", target);
  follow();
}

/** Changes the address, in place. */
export function amend(changes: Address): void {
  history.replaceState(null, "", link(changes));
  follow();
}

export function type(changes: Address): void {
  draft.value = { ...draft.value, ...changes };
}

/** These fields of `from`, also where they are empty. */
export function pick(from: Address, keys: readonly Key[]): Address {
  return Object.fromEntries(keys.map((key) => [key, from[key]]));
}

/** These fields of the address, for the engine. */
export function fields(keys: readonly (Key & Field)[], from: Address = address.value): Fields {
  return Object.fromEntries(keys.filter((key) => from[key]).map((key) => [key, from[key]]));
}
