/** How work is going, and why it failed. */

import type { JSX } from "preact";
import type { Failure } from "../../generated/engine.js";
import { go } from "../address.ts";
import type { Task } from "../engine/task.ts";
import { Icon } from "./icons.tsx";
import { LABELS } from "./labels.ts";
import { Text } from "./words.tsx";

export const MISTAKE_ID = "mistake";

/** Progress with a way to stop. The style sheet hides it for the first moment. */
export function Working({
  task,
  doing,
}: {
  task: Task<unknown>;
  doing: string;
}): JSX.Element | null {
  if (task.state === "stopped") {
    return (
      <div class="working" role="status">
        <span>Stopped.</span>
        <button type="button" onClick={() => task.restart()}>
          Start again
        </button>
      </div>
    );
  }
  if (task.state !== "running") return null;
  return (
    <div class="working delayed">
      <span>{task.progress?.words ?? doing}…</span>
      <progress aria-label={doing} value={task.progress?.share} />
      <button type="button" onClick={() => task.stop()}>
        <Icon name="stop" /> Stop
      </button>
    </div>
  );
}

export function Mistake({ failure }: { failure: Failure | undefined }): JSX.Element | null {
  if (!failure) return null;
  const { field, text, corrections } = failure;
  // Further lines point at a place in a query, or draw a sketch.
  const isDrawn = text.some((span) => span.kind === "plain" && span.text.includes("\n"));
  return (
    <div class="notice mistake" id={MISTAKE_ID} role="alert">
      <Icon name="warning" />
      <div>
        {field && field !== "seed" && <b>{LABELS[field]}</b>}
        <p class={isDrawn ? "drawn" : undefined}>
          <Text spans={text} />
        </p>
        {field &&
          corrections.map((corrected) => (
            <button type="button" onClick={() => go({ [field]: corrected })}>
              Use <code>{corrected}</code>
            </button>
          ))}
      </div>
    </div>
  );
}
