/** One floor with north up. Its units are blocks from the mansion's origin. */

import type { JSX } from "preact";
import type {
  Area,
  Plan,
  PlanFloor,
  PlanPlace,
  PlanRoom,
  Point,
} from "../../../generated/engine.js";
import { MarkShape } from "./marks.tsx";
import { CELL, arrowhead, carpet, line, outline, square } from "./paths.ts";

const MARGIN = 1.5;

interface Props {
  plan: Plan;
  floor: PlanFloor;
  selected: PlanPlace | undefined;
  /** `mark` is the number of the chest that was tapped, if one was. */
  onSelect: (place: PlanPlace, mark: string | undefined) => void;
}

function within(area: Area, [x, z]: Point): Record<string, string> {
  return {
    left: `${(100 * (x - area.x)) / area.width}%`,
    top: `${(100 * (z - area.z)) / area.depth}%`,
  };
}

/** The third of a room in which its name covers the fewest marks and arrows. */
function freestThird({ area, marks }: PlanRoom, digs: Point[][]): string {
  const crosses = (corners: Point[]): boolean =>
    Math.min(...corners.map(([x]) => x)) < area.x + area.width &&
    Math.max(...corners.map(([x]) => x)) > area.x;
  const taken = [...marks.map(({ at }) => at), ...digs.filter(crosses).flat()];
  const clearance = (share: number): number =>
    Math.min(3, ...taken.map(([, z]) => Math.abs(z - area.z - share * area.depth)));
  const thirds: [string, number][] = [
    ["center", clearance(0.5)],
    ["end", clearance(0.8)],
    ["start", clearance(0.2)],
  ];
  return thirds.reduce((best, third) => (third[1] > best[1] ? third : best))[0];
}

/** The name without its last word "Room", and with the most letters that one of its lines needs. */
function RoomName({ name, room }: { name: string; room: PlanRoom }): JSX.Element {
  const short = name.replace(/(?<=..) Room$/, "");
  const isOneLine = room.area.width > room.area.depth && room.marks.length > 0;
  const lines = isOneLine ? [short] : short.split(/[ -]/);
  return (
    <span style={{ "--letters": Math.max(...lines.map((line) => line.length)) }}>
      {short}
      <span class="unseen">{name.slice(short.length)}</span>
    </span>
  );
}

export function FloorDrawing({ plan, floor, selected, onSelect }: Props): JSX.Element {
  // Far from 0,0 the world's own coordinates would be too coarse for a browser's drawing.
  const near = ([x, z]: Point): Point => [x - plan.origin[0], z - plan.origin[1]];
  const box = ({ x, z, width, depth }: Area): JSX.IntrinsicElements["rect"] => {
    const [left, top] = near([x, z]);
    return { x: left, y: top, width, height: depth };
  };
  const ground = plan.floors[0]?.built.map(near) ?? [];
  const span = (axis: 0 | 1): [number, number] => {
    const middles = ground.map((cell) => cell[axis]);
    const start = Math.min(...middles) - CELL / 2 - MARGIN;
    return [start, Math.max(...middles) + CELL / 2 + MARGIN - start];
  };
  const [[left, width], [top, height]] = [span(0), span(1)];
  const viewBox = `${left} ${top} ${width} ${height}`;
  const over = (area: Area): Record<string, string> => {
    const [x, z] = near([area.x, area.z]);
    return {
      left: `${(100 * (x - left)) / width}%`,
      top: `${(100 * (z - top)) / height}%`,
      width: `${(100 * area.width) / width}%`,
      height: `${(100 * area.depth) / height}%`,
    };
  };

  const here = plan.places.filter((place) => place.floor === floor.number);
  const rooms = here.flatMap((place) => (place.room ? [{ place, room: place.room }] : []));
  const digs = here.filter(
    (place) => place.dig.length > 0 && (place.is_stop || place === selected),
  );
  const walks = selected?.walk.filter(([number]) => number === floor.number) ?? [];
  const doors = rooms.flatMap(({ room }) => (room.door ? [near(room.door)] : []));
  const door = near(plan.front_door);
  const [hallX, hallZ] = near([
    floor.hall.x + floor.hall.width / 2,
    floor.hall.z + floor.hall.depth / 2,
  ]);
  const outside: Point = [2 * door[0] - hallX, 2 * door[1] - hallZ];
  if (floor.number === 1) doors.push(door);
  const doorways = doors.map(([x, z]) => {
    const facesEastOrWest = ground.some((cell) => Math.abs(cell[0] - x) === CELL / 2);
    return facesEastOrWest ? `M${x} ${z - 1.5}v3` : `M${x - 1.5} ${z}h3`;
  });
  const built = floor.built.map(near);

  return (
    <div
      class="drawing"
      style={{ "--aspect": width / height }}
      role="group"
      aria-label={`Rooms of floor ${floor.number}`}
    >
      <svg viewBox={viewBox} aria-hidden="true">
        <path class="roof" d={ground.map((cell) => square(cell, CELL)).join("")} />
        <path class="hallway" d={built.map((cell) => square(cell, CELL)).join("")} />
        <path class="carpet" d={carpet(floor.hallway.map(near))} />
        <pattern id="stripes" width="1.2" height="1" patternUnits="userSpaceOnUse">
          <rect width="0.6" height="1" />
        </pattern>
        <path fill="url(#stripes)" d={carpet(floor.cut_off.map(near))} />
        <rect class={floor.number === 3 ? "stairwell" : "hall"} {...box(floor.hall)} />
        {rooms.map(({ room }) => (
          <rect class={`room ${room.kind}`} {...box(room.area)} />
        ))}
        <path class="outer-wall" d={outline(built)} />
        <path class="doorway" d={doorways.join("")} />
        {floor.number === 1 && <path class="front-door" d={arrowhead([outside, door])} />}
        {walks.map(([, corners]) => (
          <path class="walk" d={line(corners.map(near))} />
        ))}
        {digs.map((place) => (
          <g class={place === selected ? "dig selected" : "dig"}>
            <path class="shaft" d={line(place.dig.map(near))} />
            <path d={arrowhead(place.dig.map(near))} />
            {place.dig.slice(0, 1).map((start) => (
              <circle cx={near(start)[0]} cy={near(start)[1]} r="1" />
            ))}
          </g>
        ))}
      </svg>
      <div class="room-name hall-name" style={over(floor.hall)}>
        <span>{floor.number === 3 ? "Stairs down" : "Entrance"}</span>
      </div>
      {rooms.map(({ place, room }) => (
        <button
          type="button"
          class={`room-name ${room.kind}`}
          style={{
            ...over(room.area),
            justifyContent: freestThird(
              room,
              digs.map((place) => place.dig),
            ),
          }}
          aria-pressed={place === selected}
          title={place.name}
          onClick={({ target }) => onSelect(place, (target as HTMLElement).dataset.mark)}
        >
          {place.number !== null && <b class="badge">{place.number}</b>}{" "}
          <RoomName name={place.name} room={room} />
          {room.marks.map(
            ({ chest, at }, index) =>
              chest && <i data-mark={index} style={within(room.area, at)} />,
          )}
        </button>
      ))}
      <svg viewBox={viewBox} aria-hidden="true">
        {rooms.flatMap(({ room }) =>
          room.marks.map((mark) => (
            <g class="mark" transform={`translate(${near(mark.at).join()}) scale(.13)`}>
              <MarkShape mark={mark} />
            </g>
          )),
        )}
      </svg>
    </div>
  );
}
