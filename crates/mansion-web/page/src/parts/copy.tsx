/** Copying with one tap, and the message that says so. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "./icons.tsx";

const SHOWN_FOR = 2500;

const message = signal("");
let timer: number | undefined;

export function announce(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => (message.value = ""), SHOWN_FOR);
}

export async function copy(text: string, name = text): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    announce(`Copied ${name}`);
  } catch {
    // Browsers keep the clipboard from a page that is served without HTTPS.
    prompt("Copy this:", text);
  }
}

export function Toast(): JSX.Element {
  return (
    <div class="toast" role="status">
      {message.value && <span>{message.value}</span>}
    </div>
  );
}

/** Something to type into the game. */
export function CommandLine({ line }: { line: string }): JSX.Element {
  return (
    <button type="button" class="command" title="Copy" onClick={() => void copy(line)}>
      <code>{line}</code>
      <Icon name="copy" />
    </button>
  );
}
