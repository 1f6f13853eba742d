/** Takes the README's picture of the page: on a computer, and on a phone in the dark. */

import { join } from "node:path";
import type { BrowserContextOptions } from "playwright-core";
import { FROM_DISK, SCREENS, launch } from "./browser.ts";
import { ROOT } from "./fingerprint.ts";

const browser = await launch();

async function shot(screen: BrowserContextOptions, hash: string, ready: string): Promise<string> {
  const page = await browser.newPage({ ...screen, deviceScaleFactor: 1 });
  await page.goto(`${FROM_DISK}#${hash}`);
  await page.locator(ready).waitFor();
  const png = (await page.screenshot()).toString("base64");
  return `<img src="data:image/png;base64,${png}" style="border-radius: 14px; box-shadow: 0 0 0 1px #888">`;
}

const computer = await shot({ viewport: { width: 1120, height: 900 } }, "seed=272", ".drawing");
const drawn = '.atlas[data-passes="3"][data-pins="done"]';
const phone = await shot(
  { ...SCREENS.phone, colorScheme: "dark" },
  "seed=272&view=map&map=0,1500,32",
  drawn,
);
const both = await browser.newPage({ viewport: { width: 1520, height: 916 } });
await both.setContent(
  `<body style="display: flex; gap: 24px; align-items: center">${computer}${phone}`,
);
await both.screenshot({ path: join(ROOT, "docs/images/page.png"), omitBackground: true });
await browser.close();
