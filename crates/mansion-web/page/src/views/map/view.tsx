/** Where are the mansions, and which have what I want? And the same for End cities. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { WORLD, address, fields, go, link } from "../../address.ts";
import { answers } from "../../engine/engine.ts";
import { useTask } from "../../engine/task.ts";
import { settle } from "../../game.ts";
import { Choice } from "../../parts/fields.tsx";
import { Icon } from "../../parts/icons.tsx";
import { Mistake, Working } from "../../parts/status.tsx";
import { Notices, Parts } from "../../parts/words.tsx";
import { WorldForm, hasWorld } from "../../parts/world-form.tsx";
import { save } from "../../save.ts";
import { Atlas } from "./atlas.tsx";

function City({ at }: { at: string }): JSX.Element {
  const question = { ...fields([...WORLD, "dim"]), at };
  const task = useTask(answers, question, (api) => api.city(question), save.value);
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, [task.value]);
  return (
    <section ref={card} class="card city" aria-label="The chosen End city" aria-live="polite">
      <Mistake failure={task.failure} />
      <Parts parts={task.value?.sections.slice(1).flat() ?? []} />
      <Notices notices={task.value?.notices ?? []} />
    </section>
  );
}

export function MapView(): JSX.Element {
  const isEnd = address.value.dim === "end";
  const world = fields([...WORLD, "near", isEnd ? "dim" : "room"]);
  const task = useTask(
    answers,
    world,
    hasWorld() ? (api) => api.key(world) : undefined,
    save.value,
  );
  useEffect(() => {
    if (task.state === "done" && task.value) settle(task.value);
  }, [task.value, task.state]);
  const { city } = address.value;
  // A phone has no room for both the form and the map.
  const [isUnfolded, setUnfolded] = useState(window.innerWidth >= 1000);
  return (
    <>
      <h1 class="unseen">Map</h1>
      <div class="map-head">
        {hasWorld() && (
          <Choice
            legend="Dimension"
            isPlain
            choices={[
              ["", "Overworld"],
              ["end", "The End"],
            ]}
            value={isEnd ? "end" : ""}
            onChoose={(dim) => go({ dim, map: "", near: "" })}
          />
        )}
        {hasWorld() && !task.failure && (
          <button type="button" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
            <Icon name="settings" /> Settings
          </button>
        )}
      </div>
      {(isUnfolded || !hasWorld() || task.failure) && <WorldForm failure={task.failure} />}
      {!hasWorld() && (
        <p class="examples">
          <span>Give a seed or a save to see its biomes and mansions, or try an example:</span>
          <a class="button" href={link({ view: "map", seed: "272" }, {})}>
            Seed 272
          </a>
        </p>
      )}
      <Working task={task} doing="Opening the world" />
      {task.state === "done" && task.value && (
        <Atlas world={world} mapKey={task.value}>
          {isEnd && city !== undefined && <City at={city} />}
        </Atlas>
      )}
    </>
  );
}
