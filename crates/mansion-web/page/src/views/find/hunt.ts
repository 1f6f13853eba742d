/** A search on every core. It outlives its view, so that Back from a hit finds the rest again. */

import { signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Failure, Fields, FoundSeed, Share, Step } from "../../../generated/engine.js";
import { Engine, Stopped } from "../../engine/engine.ts";
import { failureOf } from "../../engine/task.ts";

/** After about so many more seeds the search rests, as nobody reads thousands. */
const SEEDS_AT_A_TIME = 24;

const hunters = Array.from({ length: navigator.hardwareConcurrency }, () => new Engine());

export interface Hunt {
  question: Fields;
  /** Where each core stands. */
  shares: Share[];
  found: FoundSeed[];
  isRunning: boolean;
  failure?: Failure | undefined;
}

export const hunt = signal<Hunt | undefined>(undefined);

export function isAbout(question: Fields): boolean {
  return JSON.stringify(hunt.value?.question) === JSON.stringify(question);
}

/** How many families have been searched. Each core's count includes those that it skips. */
export function familiesSearched({ shares }: Hunt): number {
  return Math.round(
    shares.reduce((sum, share) => sum + (share.cursor?.done ?? 0), 0) / shares.length,
  );
}

export function stopHunt(): void {
  if (hunt.value?.isRunning) for (const hunter of hunters) hunter.stop();
}

let runs = 0;

/** Starts the search for `question`, or goes on with it. */
export async function runHunt(question: Fields): Promise<void> {
  stopHunt();
  const run = ++runs;
  const update = (changes: (now: Hunt) => Partial<Hunt>): void => {
    if (run === runs && hunt.value) hunt.value = { ...hunt.value, ...changes(hunt.value) };
  };
  const shares = hunters.map((_, index) => ({ shard: `${index + 1}/${hunters.length}` }));
  const start = (isAbout(question) && hunt.value) || { question, shares, found: [] };
  hunt.value = { ...start, isRunning: true, failure: undefined };

  const quota = Math.ceil(SEEDS_AT_A_TIME / hunters.length);
  const scan = (share: Share, index: number): Promise<void> | undefined => {
    const tell = ({ share, found }: Step): void =>
      update((now) => ({
        shares: now.shares.with(index, share),
        found: now.found.concat(found ?? []),
      }));
    return hunters[index]?.run((api) => api.scan(question, share, quota, proxy(tell)));
  };
  try {
    await Promise.all(start.shares.flatMap((share, index) => scan(share, index) ?? []));
  } catch (thrown) {
    if (!(thrown instanceof Stopped)) update(() => ({ failure: failureOf(thrown) }));
  }
  update(() => ({ isRunning: false }));
}
