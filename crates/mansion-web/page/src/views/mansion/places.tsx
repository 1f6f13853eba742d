/** Rooms in words: the one that is tapped, and the list of those worth a visit. */

import type { JSX } from "preact";
import type { Plan, PlanPlace } from "../../../generated/engine.js";
import { CommandLine } from "../../parts/copy.tsx";
import { Notices, Text } from "../../parts/words.tsx";
import { Slots } from "./chests.tsx";
import { MarkIcon } from "./marks.tsx";

function Badge({ place }: { place: PlanPlace }): JSX.Element | null {
  return place.number === null ? null : <b class="badge">{place.number}</b>;
}

export function PlaceDetails({ place }: { place: PlanPlace }): JSX.Element {
  const { room, warning, teleport } = place;
  return (
    <div class="place">
      <h3 id="place">
        <Badge place={place} /> {place.name}
      </h3>
      {room && <p class="faint">{room.description}</p>}
      <p class="place-summary">
        <Text spans={place.summary} />
      </p>
      {warning && <Notices notices={[{ warns: true, text: [{ kind: "plain", text: warning }] }]} />}
      <p class="directions">
        <Text spans={place.directions} />
      </p>
      {teleport && (
        <p class="labelled-command">
          <span>To the hallway: </span>
          <CommandLine line={teleport} />
        </p>
      )}
      {room?.marks.map(
        (mark, index) =>
          mark.chest && (
            <div class="chest" id={`chest-${index}`}>
              <p>
                <MarkIcon mark={mark} /> The {mark.name} at <Text spans={mark.block} />
              </p>
              <Slots chest={mark.chest} />
            </div>
          ),
      )}
    </div>
  );
}

interface StopsProps {
  plan: Plan;
  selected: PlanPlace | undefined;
  onShow: (place: PlanPlace) => void;
}

export function Stops({ plan, selected, onShow }: StopsProps): JSX.Element | null {
  const stops = plan.places.filter((place) => place.is_stop);
  if (stops.length === 0) return null;
  return (
    <section class="card" aria-labelledby="stops-title">
      <h2 id="stops-title">Worth a visit</h2>
      <ul class="rows stops">
        {stops.map((place) => (
          <li>
            <button
              type="button"
              class="row-title"
              aria-current={place === selected}
              onClick={() => onShow(place)}
            >
              <Badge place={place} /> {place.name}
            </button>
            <p>
              <Text spans={place.summary} />
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
