/** Has my mansion a lava room, and where do I dig? */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Checked, Part } from "../../../generated/engine.js";
import { fields, link } from "../../address.ts";
import { Engine, answers } from "../../engine/engine.ts";
import { useTask } from "../../engine/task.ts";
import { settle } from "../../game.ts";
import { copy } from "../../parts/copy.tsx";
import { Icon } from "../../parts/icons.tsx";
import { Working } from "../../parts/status.tsx";
import { Notices, Parts, Text, isDrawn } from "../../parts/words.tsx";
import { QUESTION, WorldForm, hasWorld } from "../../parts/world-form.tsx";
import { save } from "../../save.ts";
import { Interior } from "./interior.tsx";
import { Examples, Welcome } from "./welcome.tsx";

const suggester = new Engine();

function suggestsAnother(section: Part[]): boolean {
  return section.some(
    (it) => it.kind === "paragraph" && it.text.some((it) => it.kind === "show_at"),
  );
}

/** It can take seconds to find, so the answer does not wait for it. */
function Suggestion(): JSX.Element {
  const question = fields(QUESTION);
  const task = useTask(suggester, question, (api) => api.suggest(question), save.value);
  return (
    <div role="status">
      <Parts parts={task.value?.sections.filter(suggestsAnother).flat() ?? []} />
      <Working task={task} doing="Looking for one that has it" />
    </div>
  );
}

function Answer({ checked, isCurrent }: { checked: Checked; isCurrent: boolean }): JSX.Element {
  const { matches, words, plan } = checked;
  const [[headline] = [], ...sections] = words.sections;
  const verdict = matches === null ? "unsure" : matches ? "yes" : "no";
  // The summary and the way there come before the plan, and remarks on other versions after it.
  const [opening, closing] = [sections.slice(0, 2), sections.slice(2).filter((it) => !isDrawn(it))];
  const summary = (
    <section class="card summary" aria-label="Summary">
      {opening.map((section) => (
        <div>
          <Parts parts={section} />
        </div>
      ))}
      <div class="actions">
        <a class="button quiet" href={link({ view: "map", dim: "", map: plan?.origin.join() })}>
          <Icon name="map" /> On the map
        </a>
        {!save.value && (
          <button type="button" class="quiet" onClick={() => void copy(location.href, "the link")}>
            <Icon name="link" /> Copy link
          </button>
        )}
      </div>
    </section>
  );
  const remarks = (
    <div class="faint closing">
      <Parts parts={closing.flat().filter((part) => part.kind !== "command")} />
    </div>
  );
  return (
    <>
      <div class={`verdict ${verdict}`}>
        <Icon name={verdict} />
        <div>
          <h1>{headline?.kind === "headline" && <Text spans={headline.text} />}</h1>
          {isCurrent && matches === false && <Suggestion />}
        </div>
      </div>
      <Notices notices={words.notices} />
      {plan ? <Interior plan={plan} summary={summary} closing={remarks} /> : [summary, remarks]}
    </>
  );
}

export function MansionView(): JSX.Element {
  const question = fields(QUESTION);
  const isAsked = hasWorld();
  const task = useTask(
    answers,
    question,
    isAsked ? (api) => api.check(question) : undefined,
    save.value,
  );
  const answer = useRef<HTMLDivElement>(null);
  const checked = task.value;

  useEffect(() => {
    if (task.state !== "done" || !checked) return;
    settle(checked);
    answer.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [checked, task.state]);

  return (
    <>
      {!isAsked && <Welcome />}
      {isAsked && !checked && <h1 class="unseen">My mansion</h1>}
      <WorldForm failure={task.failure} />
      {!isAsked && <Examples />}
      <Working task={task} doing="Finding the mansion" />
      <p class="unseen" role="status">
        {task.state === "done" && <Headline checked={checked} />}
      </p>
      <div ref={answer} class="answer" aria-busy={task.state === "running"}>
        {checked && <Answer checked={checked} isCurrent={task.state === "done"} />}
      </div>
    </>
  );
}

/** For a screen reader, which would not notice the answer arrive. */
function Headline({ checked }: { checked: Checked | undefined }): JSX.Element {
  const headline = checked?.words.sections[0]?.[0];
  const spans = headline?.kind === "headline" ? headline.text : [];
  return <>{spans.map((span) => ("text" in span ? span.text : ""))}</>;
}
