/** The save that the user has dropped or chosen. The address holds only its name. */

import { computed, signal } from "@preact/signals";
import { WORLD, address, draft, go, pick, type Address } from "./address.ts";
import type { Dropped } from "./worker/host.ts";

const OF_A_WORLD = [...WORLD, "near", "at", "y", "map", "city"] as const;

/** What closing a save goes back to, as it may have been the wrong file. */
let typedBefore: Address = {};

/** By name, so that Back leads to an earlier save. */
const saves = signal(new Map<string, Dropped[]>());

export const save = computed(() => saves.value.get(address.value.save ?? ""));

export function openSave(files: Dropped[]): void {
  const name = files[0]?.path.split("/")[0];
  if (!name) return;
  saves.value = new Map(saves.value).set(name, files);
  // After a reload the same save is chosen again, and the question stays as it was.
  if (name === address.value.save) return;
  if (!address.value.save) typedBefore = pick(draft.value, OF_A_WORLD);
  go({ ...pick({}, OF_A_WORLD), save: name, view: address.value.view === "map" ? "map" : "" });
}

export function closeSave(): void {
  go({ ...pick(typedBefore, OF_A_WORLD), save: "" });
}
