/** Starting a worker. The engine is compiled once, for all of them. */

import { proxy, wrap, type Remote } from "comlink";
import type { Progress } from "../worker/host.ts";
import type { Api } from "../worker/main.ts";

/** The worker's bundle, which the build puts here. */
declare const WORKER_SOURCE: string;

const WORKER = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const TOO_OLD =
  "This browser can't run the page. It needs WebAssembly, as in Chrome 111, Firefox 113 and Safari 16.4.";

export interface Started {
  worker: Worker;
  api: Remote<Api>;
  ready: Promise<void>;
}

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const worker = new Worker(WORKER);
  // The page shows while the engine, which is its last and largest element, is still on its way.
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  try {
    return await wrap<Api>(worker).compile(document.getElementById("engine")?.textContent ?? "");
  } catch (cause) {
    throw new Error(TOO_OLD, { cause });
  } finally {
    worker.terminate();
  }
}

export function startWorker(onProgress: (progress: Progress) => void): Started {
  compiled ??= compile();
  const worker = new Worker(WORKER);
  const api = wrap<Api>(worker);
  return { worker, api, ready: compiled.then((module) => api.start(module, proxy(onProgress))) };
}
