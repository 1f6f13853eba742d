/** Which seeds have such a mansion? */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Fields, FoundSeed } from "../../../generated/engine.js";
import { GAME, address, draft, fields, go, link, pick } from "../../address.ts";
import { Engine, lookups } from "../../engine/engine.ts";
import { useTask } from "../../engine/task.ts";
import { gameOf } from "../../game.ts";
import { CommandLine } from "../../parts/copy.tsx";
import { GameFields, TextField, WorldTypeField, submitting } from "../../parts/fields.tsx";
import { Icon } from "../../parts/icons.tsx";
import { QueryField } from "../../parts/query/field.tsx";
import { Mistake, Working } from "../../parts/status.tsx";
import { Notices, Parts } from "../../parts/words.tsx";
import { familiesSearched, hunt, isAbout, runHunt, stopHunt, type Hunt } from "./hunt.ts";

const QUESTION = [...GAME, "room", "near", "radius", "least", "type", "salt", "tries"] as const;
/** Where odds must be sampled: a quick look, and a long one for what that finds to be rare. */
const SAMPLES = [50_000, 2_000_000] as const;

const weigher = new Engine();

function asked(): Fields {
  return { ...fields(QUESTION), ...gameOf(address.value) };
}

function Rarity(): JSX.Element {
  const question = { ...gameOf(address.value), ...fields(["room"]) };
  const first = useTask(weigher, question, (api) => api.rarity(question, SAMPLES[0]));
  const isRough = first.state === "done" && first.value?.is_rough;
  const second = useTask(
    weigher,
    question,
    isRough ? (api) => api.rarity(question, SAMPLES[1]) : undefined,
  );
  const { state, value } = second.state === "done" ? second : first;
  return (
    <section class="card rarity" aria-labelledby="rarity">
      <h2 id="rarity">How rare is that?</h2>
      <div role="status">
        {state === "done" && <Parts parts={value?.words.sections.flat() ?? []} />}
      </div>
      <Working
        task={isRough ? second : first}
        doing={isRough ? "Sampling more" : "Working it out"}
      />
    </section>
  );
}

function Hit({ hit, question }: { hit: FoundSeed; question: Fields }): JSX.Element {
  const world = pick(question, [...GAME, "type", "salt", "room"]);
  return (
    <li>
      <CommandLine line={hit.seed} />
      <span class="faint">{hit.distance.toLocaleString("en")} blocks away</span>
      <a
        class="button"
        href={link({ seed: hit.seed, ...world, at: hit.at }, {})}
        aria-label={`Open seed ${hit.seed}`}
      >
        Open <Icon name="next" />
      </a>
    </li>
  );
}

function Hits({ hunt, onMore }: { hunt: Hunt; onMore: () => void }): JSX.Element {
  const { question, found, isRunning, shares } = hunt;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isRunning) card.current?.querySelector(".working")?.scrollIntoView({ block: "nearest" });
  }, [isRunning]);
  const families = familiesSearched(hunt).toLocaleString("en");
  return (
    <section ref={card} class="card hits" aria-labelledby="hits" aria-busy={isRunning}>
      <h2 id="hits">{found.length === 1 ? "1 seed" : `${found.length} seeds`}</h2>
      <div class="working">
        <span>
          {isRunning ? "Searched" : "Paused after"} {families} families of seeds, on{" "}
          {shares.length === 1 ? "1 core" : `${shares.length} cores`}
        </span>
        {isRunning && <progress aria-label="Searching" />}
        <button type="button" onClick={isRunning ? stopHunt : onMore}>
          <Icon name={isRunning ? "stop" : "find"} /> {isRunning ? "Stop" : "Find more"}
        </button>
      </div>
      <p class="unseen" role="status">
        {!isRunning && `Found ${found.length}.`}
      </p>
      <ul class="rows">
        {found.map((hit) => (
          <Hit key={hit.seed} hit={hit} question={question} />
        ))}
      </ul>
    </section>
  );
}

export function FindView(): JSX.Element {
  const question = asked();
  const outlook = useTask(lookups, question, (api) => api.outlook(question));
  const current = isAbout(question) ? hunt.value : undefined;
  const failure = outlook.failure ?? current?.failure;
  useEffect(() => () => (isAbout(question) ? stopHunt() : undefined), [JSON.stringify(question)]);

  const apply = (): void => go(pick(draft.value, QUESTION));
  const start = (): void => {
    apply();
    void runHunt(asked());
  };
  return (
    <>
      <div class="intro">
        <h1>Find a seed</h1>
        <p>Pick rooms and loot, and get seeds with such a mansion close by.</p>
      </div>
      <div class="finder">
        <form class="card" onSubmit={submitting(start)}>
          <QueryField failure={failure} onChoose={apply} />
          <div class="field-grid">
            <GameFields onChoose={apply} />
            <TextField field="radius" failure={failure} placeholder="1000" />
            <TextField field="near" failure={failure} placeholder="0,0" hint="X,Z, or spawn" />
          </div>
          <details>
            <summary>More settings</summary>
            <div class="field-grid">
              <TextField field="least" failure={failure} placeholder="1" />
              <WorldTypeField usual="Usual" onChoose={apply} />
              <TextField field="salt" failure={failure} hint="If a server has changed it" />
              <TextField field="tries" failure={failure} hint="A family shares its floor plans" />
            </div>
          </details>
          <Mistake failure={failure} />
          <button class="primary">
            <Icon name="find" /> Find seeds
          </button>
        </form>
        {!outlook.failure && <Rarity />}
        <div class="finds">
          {current && !failure && <Hits hunt={current} onMore={start} />}
          {current && <Notices notices={outlook.value?.notices ?? []} />}
          {!current && <p class="faint placeholder">The seeds will arrive here.</p>}
        </div>
      </div>
    </>
  );
}
