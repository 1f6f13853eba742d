/** The bridge to one worker. Any call can be stopped, by ending the worker. */

import type { Remote } from "comlink";
import type { Dropped, Progress } from "../worker/host.ts";
import type { Api } from "../worker/main.ts";
import { startWorker, type Started } from "./worker.ts";

export type Work<T> = (api: Remote<Api>) => Promise<T>;

export interface Circumstances {
  /** The save that the work is about. */
  save?: Dropped[] | undefined;
  /** Tells that the result is no longer wanted. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** What a call ends in when it is stopped. */
export class Stopped extends Error {}

type Session = Started & { save?: Dropped[] | undefined };

export class Engine {
  #session: Session | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #current: { end(reason: Error): void; onProgress?: Circumstances["onProgress"] } | undefined;

  /**
   * @param patience How many milliseconds work that is no longer wanted may go on, since ending a
   * worker loses all that it has worked out.
   */
  constructor(private readonly patience = 200) {}

  /** Does `work` once all earlier work has ended. */
  run<T>(work: Work<T>, circumstances: Circumstances = {}): Promise<T> {
    const result = this.#queue.then(() => this.#runNow(work, circumstances));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Ends the worker at once. The next call starts another. */
  stop(reason: Error = new Stopped()): void {
    this.#session?.worker.terminate();
    this.#session = undefined;
    this.#current?.end(reason);
  }

  async #runNow<T>(work: Work<T>, { save, signal, onProgress }: Circumstances): Promise<T> {
    if (signal?.aborted) throw new Stopped();
    let timer: number | undefined;
    const loseInterest = (): void => {
      timer = window.setTimeout(() => this.stop(), this.patience);
    };
    signal?.addEventListener("abort", loseInterest);
    const ended = new Promise<never>((_, end) => (this.#current = { end, onProgress }));
    try {
      return await Promise.race([this.#ready(save).then(work), ended]);
    } catch (failure) {
      // Anything but a message for the user may have left the engine's memory in any state.
      if (failure instanceof Error) this.stop();
      throw failure;
    } finally {
      this.#current = undefined;
      signal?.removeEventListener("abort", loseInterest);
      clearTimeout(timer);
    }
  }

  async #ready(save: Dropped[] | undefined): Promise<Remote<Api>> {
    const session = (this.#session ??= this.#start());
    await session.ready;
    if (session.save !== save) await session.api.drop(save ?? []);
    session.save = save;
    return session.api;
  }

  #start(): Session {
    const session = startWorker((progress) => this.#current?.onProgress?.(progress));
    session.worker.onerror = (event) => this.stop(new Error(event.message));
    return session;
  }
}

/** For the answers about a world. */
export const answers = new Engine();
/** For menus and lists, which take no time and must not wait for anything that does. */
export const lookups = new Engine();
