/** The save that the user has dropped or chosen. The address holds only its name. */

import { computed, signal } from "@preact/signals";
import { address, go, type } from "./address.ts";
import type { Dropped } from "./worker/host.ts";

/** By name, so that Back leads to an earlier save. */
const saves = signal(new Map<string, Dropped[]>());

export const save = computed(() => saves.value.get(address.value.save ?? ""));

export function openSave(files: Dropped[]): void {
  const name = files[0]?.path.split("/")[0];
  if (!name) return;
  saves.value = new Map(saves.value).set(name, files);
  // After a reload the same save is chosen again, and the question stays as it was.
  if (name === address.value.save) return;
  const { seed, view } = address.value;
  const blank = { seed: "", edition: "", mc: "", type: "", salt: "", at: "", y: "", map: "" };
  go({ ...blank, save: name, view: view === "map" ? view : "" });
  if (seed) type({ seed });
}
