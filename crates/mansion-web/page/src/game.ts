/** The edition and version in force, which a link or a save may settle in place of the address. */

import { computed, signal } from "@preact/signals";
import type { Fields } from "../generated/engine.js";
import { GAME, address, fields, type Address } from "./address.ts";

interface Game {
  edition: string;
  version: string;
}

const lastAnswer = signal<Game & { source: string | undefined }>();

export function isLink(seed: string | undefined): boolean {
  return /seed=/i.test(seed ?? "");
}

/** What names its own game: a save, or a link. */
function sourceOf({ save, seed }: Address): string | undefined {
  return save ?? (isLink(seed) ? seed : undefined);
}

/** Takes note of the game that an answer about the address's world has turned out to be for. */
export function settle({ edition, version }: Game): void {
  lastAnswer.value = { edition, version, source: sourceOf(address.value) };
}

const settled = computed(() => {
  const source = sourceOf(address.value);
  return source && source === lastAnswer.value?.source ? lastAnswer.value : undefined;
});

/** The edition and version of `from`, with the link's or the save's where it leaves them open. */
export function gameOf(from: Address): Fields {
  const edition = from.edition || settled.value?.edition;
  const mc = from.mc || (edition === settled.value?.edition ? settled.value?.version : undefined);
  return fields(GAME, { edition, mc });
}
