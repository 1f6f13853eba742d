/** One dimension's map, with the work that fills it, its legend, and what is in view as a list. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Fields, Key, Pin, Spot } from "../../../generated/engine.js";
import { address, amend, link } from "../../address.ts";
import { answers } from "../../engine/engine.ts";
import { useTask, type Task } from "../../engine/task.ts";
import { Mistake, Working } from "../../parts/status.tsx";
import { Notices, Text } from "../../parts/words.tsx";
import { save } from "../../save.ts";
import { isInView, reach, type Camera } from "./camera.ts";
import { MapCanvas, type Aim } from "./canvas.tsx";
import { SymbolIcon, symbolOf } from "./symbols.tsx";
import { Tiles } from "./tiles.ts";

/** How long the map must rest before the address and the pins follow it, in milliseconds. */
const REST = 200;
const MOST_LISTED = 12;

/** End cities lie some hundred times as close together as mansions. */
const DIMENSIONS = {
  overworld: { noun: "mansion", title: "Mansions in view", usualSpan: 20_000, farthest: 256 },
  end: { noun: "End city", title: "End cities in view", usualSpan: 6000, farthest: 24 },
};

interface Props {
  world: Fields;
  mapKey: Key;
  children?: JSX.Element | false;
}

function numbers(text: string | undefined): number[] {
  const all = text?.split(",").map(Number) ?? [];
  return all.every(Number.isFinite) ? all : [];
}

function spotOf(text: string | undefined): Spot | undefined {
  const [x, z] = numbers(text);
  return x === undefined || z === undefined ? undefined : { x, z };
}

function inAddress({ x, z, blocksPerPixel }: Camera): string {
  return [Math.round(x), Math.round(z), Number(blocksPerPixel.toPrecision(3))].join();
}

/** A disc around what `camera` sees, which stays the same while the map moves a little. */
function discAround(camera: Camera): [number, number, number] {
  const grain = 2 ** Math.ceil(Math.log2(reach(camera) / 4));
  const snapped = (blocks: number): number => Math.round(blocks / grain) * grain;
  return [snapped(camera.x), snapped(camera.z), snapped(reach(camera)) + 2 * grain];
}

export function Atlas({ world, mapKey, children }: Props): JSX.Element {
  const isEnd = world.dim === "end";
  const { noun, title, ...scales } = DIMENSIONS[isEnd ? "end" : "overworld"];
  const [camera, setCamera] = useState<Camera>();
  const [rested, setRested] = useState<Camera>();
  const [stoppedAt, setStoppedAt] = useState<Camera>();
  const [, redraw] = useState({});
  const tiles = useMemo(
    () => new Tiles(world, save.value, mapKey.grounds, () => redraw({})),
    [mapKey],
  );

  const chosen = spotOf(isEnd ? address.value.city : address.value.at);
  const { map } = address.value;
  const [aimed] = useState<{ aim?: Aim; map?: string | undefined }>({});
  // The map follows the address, but not where the address has only followed the map.
  if (!aimed.aim || aimed.map !== map) {
    aimed.aim = { ...(spotOf(map) ?? chosen ?? mapKey.start), blocksPerPixel: numbers(map)[2] };
    aimed.map = map;
  }

  const isStopped = camera && camera === stoppedAt;
  useEffect(() => {
    tiles.aim(isStopped ? undefined : camera);
    return () => tiles.aim();
  }, [tiles, camera, isStopped]);
  useEffect(() => {
    const settle = (): void => {
      setRested(camera);
      if (!camera || !rested) return;
      aimed.map = inAddress(camera);
      amend({ map: aimed.map });
    };
    const timer = setTimeout(settle, rested ? REST : 0);
    return () => clearTimeout(timer);
  }, [camera]);

  const disc = rested && discAround(rested);
  const found = useTask(
    answers,
    [world, disc],
    disc && ((api) => api.pins(world, ...disc)),
    save.value,
  );
  const pins = found.value ?? [];
  const target = ({ x, z }: Pin): string =>
    link(isEnd ? { city: `${x},${z}` } : { view: "", at: `${x},${z}`, y: "" });
  const distance = ({ x, z }: Pin): number =>
    Math.round(Math.hypot(x - mapKey.start.x, z - mapKey.start.z));
  const inView = pins.filter((pin) => rested && isInView(rested, pin.x, pin.z));
  inView.sort((a, b) => Number(b.matches) - Number(a.matches) || distance(a) - distance(b));

  const passes = camera ? tiles.progress(camera) : [];
  const drawing: Task<unknown> = {
    state: passes.every((share) => share === 1) ? "done" : isStopped ? "stopped" : "running",
    progress: { words: "Drawing", share: passes.at(-1) },
    stop: () => setStoppedAt(camera),
    restart: () => setStoppedAt(undefined),
  };

  return (
    <div
      class="atlas"
      data-passes={passes.filter((share) => share === 1).length}
      data-pins={found.state}
    >
      <div class="map-frame">
        <MapCanvas
          {...{ mapKey, tiles, pins, chosen, camera, ...scales }}
          aim={aimed.aim}
          onMove={setCamera}
          onOpen={(pin) => location.assign(target(pin))}
        />
        <Working task={found.state === "done" ? drawing : found} doing="Looking" />
      </div>
      <div class="map-side">
        {children}
        <section class="card" aria-labelledby="in-view">
          <Mistake failure={found.failure} />
          {mapKey.notices.map((notice) =>
            notice.warns ? (
              <Notices notices={[notice]} />
            ) : (
              <p class="faint">
                <Text spans={notice.text} />
              </p>
            ),
          )}
          <ul class="legend" aria-label="Legend">
            <li>
              <SymbolIcon name="match" /> {mapKey.matching}
            </li>
            <li>
              <SymbolIcon name="other" /> other {noun}
            </li>
            {pins.some((pin) => !pin.is_sure) && <li>? may not be there</li>}
            {mapKey.spawn && (
              <li>
                <SymbolIcon name="spawn" /> spawn{mapKey.is_spawn_estimated && ", estimated"}
              </li>
            )}
            {mapKey.player && (
              <li>
                <SymbolIcon name="player" /> you
              </li>
            )}
          </ul>
          <h2 id="in-view">{title}</h2>
          {found.state === "done" && inView.length === 0 && (
            <p>There is none here. Zoom out to see more.</p>
          )}
          <ul class="rows pins">
            {inView.slice(0, MOST_LISTED).map((pin) => (
              <li>
                <a class="row-title" href={target(pin)}>
                  <SymbolIcon name={symbolOf(pin)} /> x {pin.x}, z {pin.z}
                </a>
                <p>
                  {distance(pin).toLocaleString("en")} blocks from {mapKey.start.x},{mapKey.start.z}
                  {pin.matches && `; ${mapKey.matching}`}
                  {!pin.is_sure && "; may not be there"}
                </p>
              </li>
            ))}
          </ul>
          {inView.length > MOST_LISTED && (
            <p class="faint">The map shows {inView.length - MOST_LISTED} more.</p>
          )}
          {mapKey.note && <p class="faint">{mapKey.note}</p>}
        </section>
      </div>
    </div>
  );
}
