/** A worker: one copy of the engine, and what it keeps between calls. */

import { expose } from "comlink";
import { decompress } from "fzstd";
import init, * as engine from "../../generated/engine.js";
import type { Fields, Share, Step } from "../../generated/engine.js";
import { isProgressDue, listenForProgress, readFrom } from "./host.ts";
import type { Dropped, Progress } from "./host.ts";

/** Keeps the last thing made, for as long as the same is asked for. */
function keptFor<T extends { free(): void }>(): (key: unknown, make: () => T) => T {
  let kept: { key: string; value: T } | undefined;
  return (key, make) => {
    if (kept?.key !== JSON.stringify(key)) {
      const value = make();
      kept?.value.free();
      kept = { key: JSON.stringify(key), value };
    }
    return kept.value;
  };
}

let save = { number: 0, files: [] as engine.DroppedFile[] };
const keptWorld = keptFor<engine.World>();
const keptAtlas = keptFor<engine.Atlas>();
const keptSketcher = keptFor<engine.Sketcher>();
const keptHunt = keptFor<engine.Hunt>();

function world(fields: Fields): engine.World {
  const { seed, edition, mc, type, salt, dim } = fields;
  const key = [save.number, seed, edition, mc, type, salt, dim];
  return keptWorld(key, () => new engine.World(fields, save.files));
}

function atlas(fields: Fields): engine.Atlas {
  return keptAtlas([save.number, fields], () => new engine.Atlas(world(fields), fields));
}

function hunt(fields: Fields): engine.Hunt {
  return keptHunt(fields, () => new engine.Hunt(fields));
}

const api = {
  /** The engine as the page holds it, made ready for any number of workers. */
  compile(base64: string): Promise<WebAssembly.Module> {
    const text = atob(base64);
    const packed = new Uint8Array(text.length);
    for (let index = 0; index < packed.length; index++) packed[index] = text.charCodeAt(index);
    return WebAssembly.compile(decompress(packed) as Uint8Array<ArrayBuffer>);
  },

  async start(module: WebAssembly.Module, onProgress: (progress: Progress) => void): Promise<void> {
    listenForProgress(onProgress);
    await init({ module_or_path: module });
  },

  /** Later calls are about these files, or if there are none, about the seed. */
  drop(files: Dropped[]): void {
    readFrom(files);
    const listed = files.map(({ path, file }) => ({ path, size: file.size }));
    save = { number: save.number + 1, files: listed };
  },

  menus: engine.menus,
  vocabulary: engine.vocabulary,
  catalogue: engine.catalogue,
  roomChances: engine.roomChances,
  rarity: engine.rarity,
  blankFloor: engine.blankFloor,

  check: (fields: Fields) => world(fields).check(fields),
  suggest: (fields: Fields) => world(fields).suggest(fields),
  picture: (fields: Fields) =>
    new Blob([world(fields).picture(fields).slice()], { type: "image/png" }),
  city: (fields: Fields) => world(fields).city(fields),
  key: (fields: Fields) => atlas(fields).key(),
  pins: (fields: Fields, x: number, z: number, radius: number) => atlas(fields).pins(x, z, radius),
  tile: (fields: Fields, x: number, z: number, step: number, side: number) =>
    atlas(fields).tile(x, z, step, side),
  guess: (fields: Fields) => keptSketcher(0, () => new engine.Sketcher()).guess(fields),
  outlook: (fields: Fields) => hunt(fields).outlook(),

  /** Searches until it has `quota` more seeds. */
  async scan(fields: Fields, share: Share, quota: number, tell: (step: Step) => unknown) {
    let told: unknown;
    hunt(fields).scan(share, (step) => {
      if (step.found || isProgressDue()) told = tell(step);
      return !step.found || --quota > 0;
    });
    // The steps travel by a channel of their own, and must all arrive before the end does.
    await told;
  },

  report(fields: Fields): Map<string, Uint8Array<ArrayBuffer>> {
    const files = new Map<string, Uint8Array<ArrayBuffer>>();
    engine.makeReport(fields, (path, bytes) => files.set(path, bytes));
    return files;
  },
};

export type Api = typeof api;

expose(api);
