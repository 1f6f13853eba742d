import { zipSync } from "fflate";
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import type { Page } from "playwright-core";
import {
  assertSaid,
  mansion,
  onBothScreens,
  onDesktop,
  onPhone,
  open,
  settled,
  words,
} from "./harness.ts";
import { bedrockLevel, javaLevel, regionWithout } from "./save-files.ts";

const NAME = "<b>My world</b>";
/** The seed's nearest mansion starts in chunk 36, 258, so this save's nearest is another. */
const SAVE = { "level.dat": javaLevel(NAME, 272n), "region/r.1.8.mca": regionWithout(36, 258) };

const folder = mkdtempSync(join(tmpdir(), "mansion-"));
after(() => rmSync(folder, { recursive: true }));

function write(path: string, bytes: Uint8Array | string): string {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), bytes);
  return join(folder, path);
}

for (const [path, bytes] of Object.entries(SAVE)) write(`world/${path}`, bytes);
// Its tail is a hole, which takes no room on disk and would not fit into the engine.
truncateSync(join(folder, "world/region/r.1.8.mca"), 5e9);

async function choose(page: Page, path: string, button = "Open a save"): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: button, exact: true }).click(),
  ]);
  await chooser.setFiles(path);
}

async function assertAnswers(page: Page, path: string): Promise<void> {
  await page.locator(".verdict").waitFor();
  await settled(page);
  await assertSaid(page.locator(".verdict h1, .summary p"), mansion(["check", path]));
}

onBothScreens("a zip, a level.dat and an mcworld give the command's answers", async (page) => {
  const zip = write("backup.zip", zipSync({ backups: { world: SAVE } }));
  const mcworld = write("Phone.mcworld", zipSync({ "level.dat": bedrockLevel("Phone", 86n) }));
  for (const path of [zip, write("alone/level.dat", SAVE["level.dat"]), mcworld]) {
    await page.goto("about:blank");
    await open(page, "seed=1&mc=1.12.2");
    await choose(page, path);
    await page.getByText("Read from the save").waitFor();
    await assertAnswers(page, path);
  }
  assert.equal(await page.getByLabel("Edition").inputValue(), "bedrock");
  await page.getByRole("link", { name: "Find a seed" }).click();
  await page.locator(".rarity").getByText("Bedrock Edition 1.21.50").waitFor();
});

onDesktop("a folder of gigabytes is read in place, and outranks the seed", async (page) => {
  await open(page, "");
  await choose(page, join(folder, "world"), "Open a save’s folder");
  await assertAnswers(page, join(folder, "world"));
  const summary = await words(page.locator(".summary"));
  assert.ok(summary.includes(NAME) && !summary.includes("z 4135"), summary);

  await page.reload();
  await page.getByText("Open it again").waitFor();
  assert.doesNotMatch(page.url(), /272/);
});

onDesktop("a folder can be dropped", async (page) => {
  await open(page, "");
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(folder, "world")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  }
  await assertAnswers(page, join(folder, "world"));
});

onPhone("a wrong file gets the command's message, and loses nothing typed", async (page) => {
  const files = {
    "photo.png": "no save",
    "world.rar": "Rar!",
    "cut.zip": "PK",
    "pack.zip": zipSync({ "pack.mcmeta": new Uint8Array(1) }),
  };
  for (const [name, bytes] of Object.entries(files)) {
    await page.goto("about:blank");
    await open(page, "mc=1.21.4");
    await page.getByLabel("Seed", { exact: true }).fill("12345");
    const path = write(name, bytes);
    await choose(page, path);
    await assertSaid(
      page.locator(".mistake p"),
      mansion(["check", path]).replaceAll(`${folder}/`, ""),
    );
    await page.getByRole("button", { name: "Close" }).click();
    assert.equal(await page.getByLabel("Seed", { exact: true }).inputValue(), "12345");
    await page.getByText("Seed 12345, Java Edition 1.21.4").waitFor();
  }
});
