import axe from "axe-core";
import assert from "node:assert/strict";
import { SCREENS } from "../tools/browser.ts";
import { onScreen, open } from "./harness.ts";

/** Each view, what to click there, and what then shows. */
const STATES: [string, string | undefined, string][] = [
  ["", undefined, ".other-ways"],
  ["seed=272&room=vex-trim", "summary", ".slots"],
  ["seed=-9170954341078060951&mc=1.16.5&near=-29990000,-29990000", undefined, ".drawing"],
  ["seed=272&room=obsidain", undefined, ".mistake"],
  ["seed=272", "text=Pick", ".chips button"],
  ["view=map&seed=272", undefined, ".pins li"],
  ["view=sketch", "text=Show an example", ".cell.hot .badge"],
  ["view=find", "text=Find seeds", ".hits li"],
  ["view=rooms&edition=bedrock", undefined, ".chance:text('about')"],
];

for (const [size, screen] of Object.entries(SCREENS)) {
  for (const colorScheme of ["light", "dark"] as const) {
    onScreen(
      `every view fits, and passes axe-core (${size}, ${colorScheme})`,
      { ...screen, colorScheme },
      async (page) => {
        for (const [index, [hash, control, result]] of STATES.entries()) {
          await page.goto("about:blank");
          await open(page, hash);
          if (control) await page.locator(control).last().click();
          await page.locator(result).first().waitFor();
          await page.locator('[aria-busy="true"]').waitFor({ state: "detached" });
          if (process.env.SCREENSHOTS) {
            await page.screenshot({
              path: `${process.env.SCREENSHOTS}/${size}-${colorScheme}-${index}.png`,
              fullPage: true,
            });
          }
          await page.evaluate(axe.source);
          const { violations } = await page.evaluate<axe.AxeResults>(
            "axe.run({ resultTypes: ['violations'] })",
          );
          assert.deepEqual(
            violations.map(({ id, nodes }) => [hash, id, nodes[0]?.html, nodes[0]?.failureSummary]),
            [],
          );
          assert.equal(
            await page.evaluate(() => document.documentElement.scrollWidth),
            screen.viewport.width,
            hash,
          );
        }
      },
    );
  }
}
