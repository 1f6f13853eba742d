/** Times the committed page in Chromium, at a phone's size. Each run has a fresh browser profile. */

import type { Page } from "playwright-core";
import { FROM_DISK, SCREENS, launch } from "./browser.ts";

const RUNS = 7;
/** A player's first marks in the mansion of seed 272: the mark, the row and the column. */
const WALK = ["#1-8", "r1-7", "#0-8", "#0-7", "#0-6", "#1-6", "r2-6", "r4-7", "#4-8", "x0-0"];

const browser = await launch();
const times = new Map<string, number[]>();

function record(what: string, milliseconds: number): void {
  times.set(what, [...(times.get(what) ?? []), milliseconds]);
}

/** The page's own clock, which starts with the navigation, at the first frame that has `selector`. */
async function shownAt(page: Page, selector: string): Promise<number> {
  const handle = await page.waitForFunction(
    (it) => document.querySelector(it) && performance.now(),
    selector,
  );
  return (await handle.jsonValue()) ?? NaN;
}

function click(page: Page, selector: string): Promise<number> {
  return page.locator(selector).evaluate(async (element: HTMLElement) => {
    const now = performance.now();
    element.click();
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return now;
  });
}

async function inFreshPage(hash: string, measure: (page: Page) => Promise<void>): Promise<void> {
  const page = await browser.newPage(SCREENS.phone);
  await page.goto(`${FROM_DISK}#${hash}`, { waitUntil: "commit" });
  await measure(page);
  await page.close();
}

async function answerAndMap(world: string, page: Page): Promise<void> {
  record(`${world}: from the link to the answer`, await shownAt(page, ".drawing"));
  const start = await click(page, 'nav a[href*="view=map"]');
  record(
    `${world}: a coarse map, after that`,
    (await shownAt(page, '.atlas:not([data-passes="0"])')) - start,
  );
  record(`${world}: the whole map`, (await shownAt(page, '.atlas[data-passes="3"]')) - start);
}

async function sketch(edition: string, page: Page): Promise<void> {
  const ready = '.sketchpad[aria-busy="false"]';
  record(`${edition}: from the link to a blank sketch's odds`, await shownAt(page, ready));
  const taps = [];
  for (const mark of WALK) {
    await click(page, `.brushes label:has(i:text-is("${mark[0]}")) input`);
    const start = await click(page, `#cell-${mark.slice(1)}`);
    taps.push((await shownAt(page, ready)) - start);
  }
  record(`${edition}: the slowest of ${WALK.length} taps`, Math.max(...taps));
  record(`${edition}: their mean`, taps.reduce((sum, time) => sum + time) / taps.length);
}

for (let run = 0; run < RUNS; run++) {
  for (const world of ["seed=272", "seed=1", "seed=1&mc=1.16.5", "seed=1&edition=bedrock"]) {
    await inFreshPage(world, (page) => answerAndMap(world, page));
  }
  for (const edition of ["java", "bedrock"]) {
    await inFreshPage(`view=sketch&faces=east&edition=${edition}`, (page) => sketch(edition, page));
  }
}
console.log(
  `Chromium ${browser.version()}: milliseconds, as the median of ${RUNS} runs and their range`,
);
for (const [what, all] of times) {
  const sorted = all.map(Math.round).sort((a, b) => a - b);
  console.log(
    `${String(sorted[RUNS >> 1]).padStart(6)}  ${`${sorted[0]} to ${sorted.at(-1)}`.padEnd(14)}${what}`,
  );
}
await browser.close();
