/** The ground, in square tiles that workers fill: the coarse ones first, and from the middle out. */

import type { Fields, Ground } from "../../../generated/engine.js";
import { Engine } from "../../engine/engine.ts";
import type { Dropped } from "../../worker/host.ts";
import { toBlock, toPixel, type Camera } from "./camera.ts";

/** Samples along a tile's side. */
const SIDE = 32;
/** The game keeps one biome for 4 by 4 blocks. */
const FINEST_STEP = 4;
/** How many times as far apart as in the last pass each pass has its samples. */
const PASSES = [8, 2, 1];
const MOST_KEPT = 4000;

/** One core is left for drawing, unless there are only two. */
const painters = Array.from(
  { length: Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 4) },
  () => new Engine(),
);

interface Place {
  x: number;
  z: number;
  step: number;
}

interface Tile {
  grounds: Uint8Array;
  image: ImageBitmap;
}

function name({ x, z, step }: Place): string {
  return `${x},${z},${step}`;
}

function containing(x: number, z: number, step: number): Place {
  const size = step * SIDE;
  return { x: Math.floor(x / size) * size, z: Math.floor(z / size) * size, step };
}

/** About two pixels to a sample. */
function lastStep(camera: Camera): number {
  return Math.max(FINEST_STEP, 2 ** Math.round(Math.log2(2 * camera.blocksPerPixel)));
}

function covering(camera: Camera, step: number): Place[] {
  const [first, [east, south]] = [
    containing(...toBlock(camera, 0, 0), step),
    toBlock(camera, camera.width, camera.height),
  ];
  const places = [];
  for (let z = first.z; z <= south; z += step * SIDE) {
    for (let x = first.x; x <= east; x += step * SIDE) places.push({ x, z, step });
  }
  const half = (step * SIDE) / 2;
  const distance = ({ x, z }: Place): number =>
    Math.hypot(x + half - camera.x, z + half - camera.z);
  return places.sort((a, b) => distance(a) - distance(b));
}

export class Tiles {
  #kept = new Map<string, Tile>();
  #underWay = new Set<string>();
  #waiting: Place[] = [];
  #idle = [...painters];

  constructor(
    private readonly world: Fields,
    private readonly save: Dropped[] | undefined,
    private readonly grounds: Ground[],
    private readonly onChange: () => void,
  ) {}

  /** Works on what `camera` sees, and on nothing else. Without one, it rests. */
  aim(camera?: Camera): void {
    const passes = camera && this.grounds.length > 0 ? this.#passes(camera) : [];
    const isNeeded = (place: Place): boolean =>
      !this.#kept.has(name(place)) && !this.#underWay.has(name(place));
    this.#waiting = passes.flat().filter(isNeeded);
    for (const painter of this.#idle.splice(0)) void this.#paint(painter);
  }

  /** For each pass over what `camera` sees, the share of it that is done. */
  progress(camera: Camera): number[] {
    const isDone = (place: Place): boolean =>
      this.grounds.length === 0 || this.#kept.has(name(place));
    return this.#passes(camera).map((pass) => pass.filter(isDone).length / pass.length);
  }

  draw(context: CanvasRenderingContext2D, camera: Camera): void {
    context.imageSmoothingEnabled = false;
    for (const place of this.#steps(camera).flatMap((step) => covering(camera, step))) {
      const tile = this.#kept.get(name(place));
      // Whole pixels leave no seam between tiles.
      const corner = (by: number): number[] =>
        toPixel(camera, place.x + by, place.z + by).map(Math.round);
      const [[left = 0, top = 0], [right = 0, bottom = 0]] = [corner(0), corner(place.step * SIDE)];
      if (tile) context.drawImage(tile.image, left, top, right - left, bottom - top);
    }
  }

  /** The ground that is drawn at this block. */
  groundAt(camera: Camera, x: number, z: number): Ground | undefined {
    for (const step of this.#steps(camera).reverse()) {
      const place = containing(x, z, step);
      const sample = Math.floor((z - place.z) / step) * SIDE + Math.floor((x - place.x) / step);
      const ground = this.#kept.get(name(place))?.grounds[sample];
      if (ground !== undefined) return this.grounds[ground];
    }
    return undefined;
  }

  #passes(camera: Camera): Place[][] {
    return PASSES.map((times) => covering(camera, times * lastStep(camera)));
  }

  /** Tiles from before a zoom fill in for those that are still to come. */
  #steps(camera: Camera): number[] {
    return [32, 16, 8, 4, 2, 1].map((times) => times * lastStep(camera));
  }

  async #paint(painter: Engine): Promise<void> {
    for (let place; (place = this.#waiting.shift());) {
      const { x, z, step } = place;
      this.#underWay.add(name(place));
      try {
        // A sample stands for the square around it.
        const grounds = await painter.run(
          (api) => api.tile(this.world, x + step / 2, z + step / 2, step, SIDE),
          { save: this.save },
        );
        this.#keep(place, { grounds, image: await createImageBitmap(this.#coloured(grounds)) });
      } catch {
        // The map's key has met the same failure, and shows it.
        this.#waiting = [];
      }
      this.#underWay.delete(name(place));
      this.onChange();
    }
    this.#idle.push(painter);
  }

  #coloured(grounds: Uint8Array): ImageData {
    const image = new ImageData(SIDE, SIDE);
    image.data.fill(255);
    grounds.forEach((ground, sample) =>
      image.data.set(this.grounds[ground]?.colour ?? [], 4 * sample),
    );
    return image;
  }

  #keep(place: Place, tile: Tile): void {
    this.#kept.set(name(place), tile);
    const [oldest] = this.#kept;
    if (!oldest || this.#kept.size <= MOST_KEPT) return;
    oldest[1].image.close();
    this.#kept.delete(oldest[0]);
  }
}
