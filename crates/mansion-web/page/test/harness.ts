/** What the tests share. Their expected values come from the `mansion` command. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { FROM_DISK, SCREENS, launch } from "../tools/browser.ts";
import { ROOT } from "../tools/fingerprint.ts";

const COMMAND = process.env.MANSION ?? join(ROOT, "target/debug/mansion");

const browser = await launch();
after(() => browser.close());

/** What the command prints, on one line. */
export function mansion(args: string[], input = ""): string {
  const { stdout, stderr, error } = spawnSync(COMMAND, args, { input, encoding: "utf8" });
  if (error) throw new Error("build the command first, with `cargo build`", { cause: error });
  return oneLine(stdout || stderr);
}

export function json<T>(args: string[], input = ""): T {
  return JSON.parse(mansion([...args, "--format", "json"], input)) as T;
}

/** The page sets in another typeface what the command puts between backticks. */
function oneLine(text: string): string {
  return text.replaceAll("`", "").replace(/\s+/g, " ").trim();
}

export async function words(locator: Locator): Promise<string> {
  return oneLine((await locator.textContent()) ?? "");
}

/** Fails unless there is something at `locator`, and the command says all of it too. */
export async function assertSaid(locator: Locator, printed: string): Promise<void> {
  await locator.first().waitFor();
  for (const element of await locator.all()) {
    // Where the command names a flag, the page has a way to that field or view.
    const pieces = await element.evaluate((original) => {
      const copy = original.cloneNode(true) as Element;
      for (const jump of copy.querySelectorAll(".inline, a")) jump.replaceWith("\0");
      return copy.textContent.split("\0");
    });
    for (const piece of pieces.map(oneLine))
      assert.ok(printed.includes(piece), `“${piece}” is not in: ${printed}`);
  }
}

export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"], .working.delayed'));
}

export async function open(page: Page, hash: string): Promise<void> {
  await page.goto(`${FROM_DISK}#${hash}`);
  await page.locator("main").waitFor();
}

/** A test that also fails if the page makes a request, or throws. */
export function onScreen(
  name: string,
  screen: BrowserContextOptions,
  body: (page: Page) => Promise<void>,
): void {
  test(name, async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ permissions, reducedMotion: "reduce", ...screen });
    context.setDefaultTimeout(90_000);
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      const isOwn = request.isNavigationRequest() || request.url().startsWith("blob:");
      if (!isOwn) faults.push(`a request for ${request.url()}`);
    });
    try {
      await body(await context.newPage());
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export function onBothScreens(name: string, body: (page: Page) => Promise<void>): void {
  for (const [size, screen] of Object.entries(SCREENS)) onScreen(`${name} (${size})`, screen, body);
}

export function onPhone(name: string, body: (page: Page) => Promise<void>): void {
  onScreen(name, SCREENS.phone, body);
}

export function onDesktop(name: string, body: (page: Page) => Promise<void>): void {
  onScreen(name, SCREENS.desktop, body);
}
