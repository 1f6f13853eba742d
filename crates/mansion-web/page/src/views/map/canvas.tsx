/** The map itself, which pans and zooms by touch, mouse and keyboard. */

import { pointer, select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform, type ZoomTransform } from "d3-zoom";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Key, Pin, Spot } from "../../../generated/engine.js";
import { Icon } from "../../parts/icons.tsx";
import { isInView, roundLength, toBlock, toPixel, type Camera } from "./camera.ts";
import { drawSymbol, symbolOf, type SymbolName } from "./symbols.tsx";
import type { Tiles } from "./tiles.ts";

const WORLD_BORDER = 30_000_000;
/** In pixels: how near a pin a tap must land, how far a key moves the map, and the scale's length. */
const [TAP_REACH, KEY_STEP, SCALE_LENGTH] = [24, 80, 110];
const KEY_MOVES: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const KEY_ZOOMS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5 };

/** A place to show, at so many blocks to a pixel or else at the usual scale. */
export type Aim = Spot & { blocksPerPixel?: number | undefined };

interface Props {
  mapKey: Key;
  tiles: Tiles;
  pins: Pin[];
  chosen: Spot | undefined;
  aim: Aim;
  /** In blocks: how much the map shows at first, and the most that a pixel may stand for. */
  usualSpan: number;
  farthest: number;
  camera: Camera | undefined;
  onMove: (camera: Camera) => void;
  onOpen: (pin: Pin) => void;
}

function cameraOf({ x, y, k }: ZoomTransform, canvas: HTMLElement): Camera {
  const { clientWidth: width, clientHeight: height } = canvas;
  return { x: (width / 2 - x) / k, z: (height / 2 - y) / k, blocksPerPixel: 1 / k, width, height };
}

function paint(
  canvas: HTMLCanvasElement,
  camera: Camera,
  { mapKey, tiles, pins, chosen }: Props,
): void {
  [canvas.width, canvas.height] = [
    camera.width * devicePixelRatio,
    camera.height * devicePixelRatio,
  ];
  const context = canvas.getContext("2d");
  if (!context) return;
  context.scale(devicePixelRatio, devicePixelRatio);
  tiles.draw(context, camera);
  const at = (spot: Spot | null | undefined, draw: () => void): void => {
    if (!spot || !isInView(camera, spot.x, spot.z, TAP_REACH)) return;
    context.save();
    context.translate(...toPixel(camera, spot.x, spot.z));
    draw();
    context.restore();
  };
  const put = (spot: Spot | null, name: SymbolName, isSure = true): void =>
    at(spot, () => drawSymbol(context, name, isSure));
  at(chosen, () => {
    Object.assign(context, { fillStyle: "#fff8", strokeStyle: "#1c1610", lineWidth: 2 });
    context.arc(0, 0, 18, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  });
  put(mapKey.spawn, "spawn");
  for (const matches of [false, true]) {
    for (const pin of pins) if (pin.matches === matches) put(pin, symbolOf(pin), pin.is_sure);
  }
  put(mapKey.player, "player");
}

export function MapCanvas(props: Props): JSX.Element {
  const { mapKey, tiles, pins, aim, camera } = props;
  const element = useRef<HTMLCanvasElement>(null);
  const [pointed, setPointed] = useState<[number, number]>();
  const gestures = useMemo(() => zoom<HTMLCanvasElement, unknown>().clickDistance(6), []);
  const canvas = (): ReturnType<typeof select<HTMLCanvasElement, unknown>> =>
    select(element.current!);

  const lookAt = ({ x, z, blocksPerPixel }: Aim): void => {
    const { clientWidth: width, clientHeight: height } = element.current!;
    const wanted = blocksPerPixel ?? props.usualSpan / Math.min(width, height);
    const scale = 1 / Math.min(Math.max(wanted, 0.25), props.farthest);
    gestures.transform(canvas(), zoomIdentity.scale(scale));
    gestures.translateTo(canvas(), x, z);
  };

  useLayoutEffect(() => {
    const node = element.current!;
    const report = (): void => props.onMove(cameraOf(zoomTransform(node), node));
    gestures.scaleExtent([1 / props.farthest, 4]).on("zoom", report);
    gestures.translateExtent([
      [-WORLD_BORDER, -WORLD_BORDER],
      [WORLD_BORDER, WORLD_BORDER],
    ]);
    canvas().call(gestures);
    const observer = new ResizeObserver(report);
    observer.observe(node);
    return () => observer.disconnect();
  }, [props.farthest]);
  useLayoutEffect(() => lookAt(aim), [aim]);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(
      () => camera && element.current && paint(element.current, camera, props),
    );
    return () => cancelAnimationFrame(frame);
  });

  const pinNear = (left: number, top: number): Pin | undefined => {
    if (!camera) return undefined;
    const [x, z] = toBlock(camera, left, top);
    const pixels = (pin: Pin): number => Math.hypot(pin.x - x, pin.z - z) / camera.blocksPerPixel;
    return pins.filter((pin) => pixels(pin) < TAP_REACH).sort((a, b) => pixels(a) - pixels(b))[0];
  };
  const middle: [number, number] = [(camera?.width ?? 0) / 2, (camera?.height ?? 0) / 2];
  const tap = (place: [number, number]): void => {
    const pin = pinNear(...place);
    setPointed(place);
    if (pin) props.onOpen(pin);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [move, times] = [KEY_MOVES[event.key], KEY_ZOOMS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = KEY_STEP * (camera?.blocksPerPixel ?? 0) * (event.shiftKey ? 0.2 : 1);
    if (move) gestures.translateBy(canvas(), move[0] * step, move[1] * step);
    else if (times) gestures.scaleBy(canvas(), times);
    else if (event.key === "Enter") tap(middle);
    else return;
    setPointed(undefined);
    event.preventDefault();
  };

  const block = camera && toBlock(camera, ...(pointed ?? middle));
  const length = camera && roundLength(camera, SCALE_LENGTH);
  return (
    <div class="map">
      <canvas
        ref={element}
        tabIndex={0}
        role="application"
        aria-label="Map. The arrow keys move it, plus and minus zoom, and Enter opens what is in the middle."
        style={{ cursor: pointed && pinNear(...pointed) ? "pointer" : "grab" }}
        onPointerMove={(event) =>
          setPointed(event.pointerType === "touch" ? undefined : pointer(event))
        }
        onMouseLeave={() => setPointed(undefined)}
        onClick={(event) => tap(pointer(event))}
        onKeyDown={onKeyDown}
      />
      {!pointed && <i class="crosshair" />}
      <div class="map-buttons">
        <button type="button" aria-label="Zoom in" onClick={() => gestures.scaleBy(canvas(), 2)}>
          <Icon name="plus" />
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => gestures.scaleBy(canvas(), 0.5)}>
          <Icon name="minus" />
        </button>
        <button type="button" aria-label="Back to the start" onClick={() => lookAt(mapKey.start)}>
          <Icon name="centre" />
        </button>
      </div>
      {camera && block && length && (
        <>
          <p class="readout" aria-live={pointed ? "off" : "polite"}>
            <b>{tiles.groundAt(camera, ...block)?.name}</b> x {block[0]}, z {block[1]}
          </p>
          <p class="scale">
            {length.toLocaleString("en")} blocks
            <i style={{ width: `${length / camera.blocksPerPixel}px` }} />
          </p>
        </>
      )}
    </div>
  );
}
