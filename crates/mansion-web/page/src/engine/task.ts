/** Work in a worker, as a component sees it. */

import { useEffect, useState } from "preact/hooks";
import type { Failure } from "../../generated/engine.js";
import type { Dropped, Progress } from "../worker/host.ts";
import { Stopped, type Engine, type Work } from "./engine.ts";

export interface Task<T> {
  /** While the work runs, the result of the work before it. */
  value?: T | undefined;
  failure?: Failure;
  progress?: Progress;
  state: "idle" | "running" | "stopped" | "done";
  stop(): void;
  restart(): void;
}

/** What was thrown by a call, as a message. */
export function failureOf(thrown: unknown): Failure {
  if (!(thrown instanceof Error)) return thrown as Failure;
  const text = thrown.cause ? thrown.message : `This page has a fault: ${thrown.message}`;
  return { field: null, text: [{ kind: "plain", text }], corrections: [] };
}

/** Does `work`, if there is any, and again whenever the `question` or the `save` changes. */
export function useTask<T>(
  engine: Engine,
  question: unknown,
  work: Work<T> | undefined,
  save?: Dropped[],
): Task<T> {
  type Outcome = Omit<Task<T>, "stop" | "restart"> & { key?: string; save?: Dropped[] | undefined };
  const [outcome, setOutcome] = useState<Outcome>({ state: "idle" });
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([question, attempt, !work]);

  useEffect(() => {
    if (!work) return setOutcome({ state: "idle" });
    const controller = new AbortController();
    const { signal } = controller;
    const update = (change: (last: Outcome) => Outcome): void => {
      if (!signal.aborted) setOutcome((last) => ({ ...change(last), key, save }));
    };
    const onProgress = (progress: Progress): void =>
      update(({ value }) => ({ state: "running", value, progress }));
    engine.run(work, { save, signal, onProgress }).then(
      (value) => update(() => ({ state: "done", value })),
      (thrown: unknown) =>
        update(() =>
          thrown instanceof Stopped
            ? { state: "stopped" }
            : { state: "done", failure: failureOf(thrown) },
        ),
    );
    return () => controller.abort();
  }, [engine, key, save]);

  const controls = { stop: () => engine.stop(), restart: () => setAttempt(attempt + 1) };
  if (!work) return { state: "idle", ...controls };
  const isCurrent = outcome.key === key && outcome.save === save;
  return { ...(isCurrent ? outcome : { state: "running", value: outcome.value }), ...controls };
}
