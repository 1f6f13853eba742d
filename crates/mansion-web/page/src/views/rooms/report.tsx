/** The way to the report. It is made here, as the page may be all that a host or a phone has. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fields } from "../../../generated/engine.js";
import { Engine } from "../../engine/engine.ts";
import { useTask } from "../../engine/task.ts";
import { Icon } from "../../parts/icons.tsx";
import { Mistake, Working } from "../../parts/status.tsx";

const PAGE = "index.html";
const TYPES: Record<string, string> = { png: "image/png", gif: "image/gif", svg: "image/svg+xml" };

const reporter = new Engine();

function dataUrl(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result as string)));
}

/** The address of the report's page, with its other files inside it. */
async function publish(files: Map<string, Uint8Array<ArrayBuffer>>): Promise<string> {
  const page = new DOMParser().parseFromString(
    new TextDecoder().decode(files.get(PAGE)),
    "text/html",
  );
  for (const [path, bytes] of files) {
    const type = TYPES[path.split(".").at(-1) ?? ""] ?? "application/octet-stream";
    const url = await dataUrl(new Blob([bytes], { type }));
    for (const image of page.querySelectorAll(`[src="${path}"]`)) image.setAttribute("src", url);
    for (const anchor of page.querySelectorAll(`a[href="${path}"]`)) {
      anchor.setAttribute("href", url);
      anchor.setAttribute("download", path.replace("/", "-"));
    }
  }
  const html = `<!doctype html>${page.documentElement.outerHTML}`;
  return URL.createObjectURL(new Blob([html], { type: "text/html;charset=utf-8" }));
}

export function Report({ game }: { game: Fields }): JSX.Element {
  const [askedFor, setAskedFor] = useState<string>();
  const isAsked = askedFor === JSON.stringify(game);
  const task = useTask(
    reporter,
    game,
    isAsked ? async (api) => publish(await api.report(game)) : undefined,
  );
  return (
    <div class="report">
      <p>
        The report explains how a mansion is made, with a heatmap for each room and tables to cite.
      </p>
      {!isAsked && (
        <button type="button" onClick={() => setAskedFor(JSON.stringify(game))}>
          <Icon name="file" /> Make the report
        </button>
      )}
      <Working task={task} doing="Making the report" />
      <Mistake failure={task.failure} />
      <div role="status">
        {task.value && (
          <a class="button primary" href={task.value} target="_blank">
            Read the report <Icon name="next" />
          </a>
        )}
      </div>
    </div>
  );
}
