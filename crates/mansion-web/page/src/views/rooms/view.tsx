/** Every room, with its description and its chance. */

import type { JSX } from "preact";
import type { Catalogue } from "../../../generated/engine.js";
import { GAME, address, amend, draft, go, link, pick, type } from "../../address.ts";
import { Engine, lookups } from "../../engine/engine.ts";
import { useTask } from "../../engine/task.ts";
import { gameOf } from "../../game.ts";
import { GameFields } from "../../parts/fields.tsx";
import { Mistake, Working } from "../../parts/status.tsx";
import { Report } from "./report.tsx";

type Room = Catalogue[number] & { chance: [number, string] | undefined };

const weigher = new Engine();

function RoomCard({ room }: { room: Room }): JSX.Element {
  const [chance, words] = room.chance ?? [0, "…"];
  const floors = room.floors.split(" ");
  const kind = room.query === "lava" ? "lava" : room.secret ? "secret" : "plain";
  return (
    <li class="card room-card">
      <h3>
        <i class={`footprint size-${room.size} ${kind}`} />
        {room.name}
      </h3>
      <b class="chance">{words}</b>
      <i class="bar" style={{ "--share": chance }} />
      <p>{room.description}</p>
      <p class="faint">
        {room.size}, on {floors.length > 1 ? "floors" : "floor"} {floors.join(", ")}.
        {room.contents && ` It has ${room.contents}.`}
      </p>
      <a
        href={link({ view: "find", room: room.query })}
        aria-label={`Find a seed with ${room.query}`}
      >
        Find a seed with <code>{room.query}</code>
      </a>
    </li>
  );
}

export function RoomsView(): JSX.Element {
  const game = gameOf(address.value);
  const filter = draft.value.filter ?? "";
  const catalogue = useTask(lookups, game, (api) => api.catalogue(game));
  const weighed = useTask(weigher, game, (api) => api.roomChances(game));
  const chances = weighed.state === "done" ? weighed.value : undefined;

  const isWanted = (room: Room): boolean =>
    [room.name, room.template, room.description, room.contents, room.other_names]
      .join()
      .toLowerCase()
      .includes(filter.trim().toLowerCase());
  const rooms = (catalogue.value ?? [])
    .map((room, index) => ({ ...room, chance: chances?.[index] }))
    .filter(isWanted);
  const groups: [string, Room[]][] = [
    ["Secret rooms, which have no door", rooms.filter((room) => room.secret).reverse()],
    [
      "Rooms with a door",
      rooms.filter((room) => !room.secret).sort((a, b) => a.name.localeCompare(b.name)),
    ],
  ];

  return (
    <>
      <div class="intro">
        <h1>Rooms</h1>
        <p>Each figure is the share of mansions that have at least one.</p>
      </div>
      <div class="card rooms-head">
        <div class="field-grid">
          <div class="field field-filter">
            <label for="filter">Name or contents</label>
            <input
              id="filter"
              type="search"
              value={filter}
              onInput={(event) => type({ filter: event.currentTarget.value })}
              onChange={() => amend({ filter })}
            />
          </div>
          <GameFields onChoose={() => go(pick(draft.value, GAME))} />
        </div>
        <Mistake failure={catalogue.failure} />
        <Report game={game} />
        <Working task={weighed} doing="Working out the chances" />
      </div>
      {catalogue.value && rooms.length === 0 && <p role="status">No room fits “{filter}”.</p>}
      {groups.map(
        ([title, members]) =>
          members.length > 0 && (
            <section aria-label={title}>
              <h2>{title}</h2>
              <ul class="room-cards">
                {members.map((room) => (
                  <RoomCard key={room.template} room={room} />
                ))}
              </ul>
            </section>
          ),
      )}
    </>
  );
}
