/** The plan floor by floor, the room that is tapped, and the lists that lead to rooms. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Plan, PlanFloor, PlanPlace } from "../../../generated/engine.js";
import { fields } from "../../address.ts";
import { answers } from "../../engine/engine.ts";
import { useTask } from "../../engine/task.ts";
import { download } from "../../parts/download.ts";
import { Choice } from "../../parts/fields.tsx";
import { Icon } from "../../parts/icons.tsx";
import { reveal } from "../../parts/labels.ts";
import { Mistake, Working } from "../../parts/status.tsx";
import { QUESTION } from "../../parts/world-form.tsx";
import { save } from "../../save.ts";
import { Chests } from "./chests.tsx";
import { FloorDrawing } from "./drawing.tsx";
import { Legend, MarkIcon } from "./marks.tsx";
import { PlaceDetails, Stops } from "./places.tsx";

interface Focus {
  plan: Plan;
  floor: number;
  place: PlanPlace | undefined;
}

function SavePicture({ plan }: { plan: Plan }): JSX.Element {
  const [asked, setAsked] = useState<Plan>();
  const question = fields(QUESTION);
  const task = useTask(
    answers,
    question,
    asked === plan ? (api) => api.picture(question) : undefined,
    save.value,
  );
  useEffect(() => {
    if (task.state !== "done" || !task.value) return;
    download(`mansion_${plan.origin.join("_")}.png`, task.value);
    setAsked(undefined);
  }, [task.state]);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setAsked(plan)}>
        <Icon name="download" /> Save as a picture
      </button>
      <Working task={task} doing="Drawing" />
      <Mistake failure={task.failure} />
    </>
  );
}

function floorName(plan: Plan, { number }: PlanFloor): JSX.Element {
  const marks = plan.places.flatMap((place) => (place.floor === number && place.room?.marks) || []);
  const diamond = marks.find((mark) => mark.kind === "diamond_block" && !mark.is_spent);
  return (
    <>
      Floor {number}
      {diamond && <MarkIcon mark={diamond} />}
      {diamond && <span class="unseen">, with a diamond block</span>}
    </>
  );
}

export function Interior({
  plan,
  summary,
  closing,
}: {
  plan: Plan;
  summary: JSX.Element;
  closing: JSX.Element;
}): JSX.Element {
  const [chosen, setFocus] = useState<Focus>();
  const first = plan.places.find((place) => place.is_stop && place.room);
  const { floor: number, place } =
    chosen?.plan === plan ? chosen : { floor: first?.floor ?? 1, place: first };
  const floor = plan.floors[number - 1];
  const select = (place: PlanPlace): void => setFocus({ plan, floor: place.floor, place });
  const show = (place: PlanPlace): void => {
    select(place);
    reveal("plan");
  };
  const tap = (place: PlanPlace, mark: string | undefined): void => {
    select(place);
    requestAnimationFrame(() =>
      document
        .getElementById(mark ? `chest-${mark}` : "place")
        ?.scrollIntoView({ block: "nearest" }),
    );
  };

  return (
    <div class="interior">
      {summary}
      <section class="card plan" id="plan" tabIndex={-1} aria-labelledby="plan-title">
        <div class="card-head">
          <h2 id="plan-title">The plan</h2>
          <Choice
            legend="Floor"
            isPlain
            choices={plan.floors.map((floor) => [floor.number, floorName(plan, floor)])}
            value={number}
            onChoose={(floor) => setFocus({ plan, floor, place })}
          />
        </div>
        {floor && <FloorDrawing plan={plan} floor={floor} selected={place} onSelect={tap} />}
        <p class="faint plan-caption">
          <Icon name="north" /> North is up.
          {typeof floor?.y === "number" && ` You stand at y ${floor.y}.`} Tap a room or a chest.
        </p>
        <div aria-live="polite">{place && <PlaceDetails place={place} />}</div>
        <Legend plan={plan} />
        <SavePicture plan={plan} />
      </section>
      <div class="lists">
        <Stops plan={plan} selected={place} onShow={show} />
        {closing}
      </div>
      <Chests plan={plan} onShow={show} />
    </div>
  );
}
