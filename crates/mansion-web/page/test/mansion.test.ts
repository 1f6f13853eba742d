import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { PAGE } from "../tools/fingerprint.ts";
import {
  assertSaid,
  json,
  mansion,
  onBothScreens,
  onDesktop,
  onPhone,
  open,
  settled,
  words,
} from "./harness.ts";

interface Loot {
  mansions: {
    chests: { x: number; y: number; z: number; slots: { slot: number; count: number }[] }[];
  }[];
}

const ANSWER = ".verdict h1, .verdict p, .summary p, .closing p, .place .directions, .stops p";

async function assertAnswers(page: Page, args: string[]): Promise<void> {
  const printed = mansion(["check", ...args]);
  await page.locator(".verdict").waitFor();
  await settled(page);
  assert.ok(printed.startsWith(await words(page.locator(".verdict h1"))));
  await assertSaid(page.locator(ANSWER), printed);
  assert.equal(await page.locator(".verdict a").count(), Number(printed.includes("see it with")));
}

onBothScreens("a link gives the command's answer", async (page) => {
  const cases: [string, string[]][] = [
    ["seed=272&mc=1.21.4&edition=java", ["272", "--mc", "1.21.4"]],
    ["seed=1", ["1"]],
    ["seed=Glacier&mc=1.12.2&room=secret>=2", ["Glacier", "--mc", "1.12.2", "--room", "secret>=2"]],
    [
      "seed=-9170954341078060951&mc=1.16.5&near=spawn",
      ["-9170954341078060951", "--mc", "1.16.5", "--near", "spawn"],
    ],
    ["seed=86&edition=bedrock", ["86", "--edition", "bedrock"]],
    [
      "seed=7&type=large-biomes&room=vex-trim",
      ["7", "--world-type", "large-biomes", "--room", "vex-trim"],
    ],
    ["seed=1&at=12999,7959&y=70", ["1", "--at", "12999,7959", "--y", "70"]],
    [
      "seed=5&salt=555123&near=-29990000,29990000",
      ["5", "--salt", "555123", "--near", "-29990000,29990000"],
    ],
  ];
  for (const [hash, args] of cases) {
    await page.goto("about:blank");
    await open(page, hash);
    await assertAnswers(page, args);
  }
});

onBothScreens("the example, a typed seed, Back and reload", async (page) => {
  await open(page, "");
  await page.getByRole("link", { name: "Seed 272" }).click();
  await assertAnswers(page, ["272"]);
  await page.getByLabel("Seed", { exact: true }).fill(" 1 ");
  await page.keyboard.press("Enter");
  await page.locator(".verdict.no").waitFor();
  await page.getByRole("link", { name: "this link" }).click();
  await page.locator(".verdict.yes").waitFor();
  await page.reload();
  await assertAnswers(page, ["1", "--at", "12999,7959"]);
  await page.goBack();
  await page.goBack();
  await page.getByText("Seed 272, Java Edition").waitFor();
  assert.equal(await page.getByLabel("Seed", { exact: true }).inputValue(), "272");
});

onPhone("a seed map's link brings its version and its place", async (page) => {
  const link = "https://example.org/seed-map#seed=272&platform=java_1_18&x=9000&z=-9000";
  await open(page, "mc=1.12.2");
  await page.getByLabel("Seed", { exact: true }).fill(link);
  await page.getByRole("button", { name: "Show" }).click();
  await assertAnswers(page, [link]);
  assert.equal(await page.getByLabel("Version").inputValue(), "1.18");

  const seed = page.getByLabel("Seed", { exact: true });
  await seed.fill("273");
  await seed.press("Enter");
  await page.getByText("Seed 273, Java Edition 1.18").waitFor();
  await seed.fill("https://example.org/mansion/#seed=272&mc=1.19&at=1831,-4425&room=attic");
  await seed.press("Enter");
  await page.getByText("Seed 272, Java Edition 1.19").waitFor();
  await assertAnswers(page, ["272", "--mc", "1.19", "--at", "1831,-4425", "--room", "attic"]);
});

onBothScreens("a room tells the way, and its chest shows its slots", async (page) => {
  await open(page, "seed=272");
  await page.getByLabel("Floor 1").check();
  await page.getByRole("button", { name: "Gray Banner Room" }).first().locator("i").click();
  await assertSaid(
    page.locator(".place .directions"),
    mansion(["check", "272", "--room", "gray-banner"]),
  );
  const block = await words(page.locator(".chest .coordinates"));
  const chest = json<Loot>(["loot", "272"]).mansions[0]?.chests.find(
    ({ x, y, z }) => block === `${x} ${y} ${z}`,
  );
  const shown = await page
    .locator(".slots li")
    .evaluateAll((slots) =>
      slots.flatMap((it, slot) =>
        it.hasAttribute("title") ? [[slot, Number(it.querySelector("b")?.textContent ?? 1)]] : [],
      ),
    );
  assert.deepEqual(
    shown,
    chest?.slots.map(({ slot, count }) => [slot, count]),
  );

  await page.locator(".summary .command").click();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "/tp @s 590 63 4142");
  await page.locator(".chest .coordinates").click();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), block);
});

onBothScreens("a query is picked, or typed with completion", async (page) => {
  await open(page, "seed=272");
  await page.getByRole("button", { name: "Pick" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Attic Room" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Golden apple", exact: true }).click();
  await page.getByRole("button", { name: "Done" }).click();
  await page.getByRole("heading", { name: "attic and item:golden_apple" }).waitFor();
  const box = page.getByRole("combobox", { name: "Looking for" });
  await box.fill("");
  await box.pressSequentially("lava and mend");
  await page.getByRole("option", { name: "Mending book" }).waitFor();
  for (const key of ["ArrowDown", "Enter", "Enter"]) await box.press(key);
  await page.getByRole("heading", { name: "book:mending" }).waitFor();
  await assertAnswers(page, ["272", "--room", "lava and book:mending"]);
});

onPhone("bad input gets the command's message, and stays as typed", async (page) => {
  const cases: [string, string[]][] = [
    ["seed=1,000", ["1,000"]],
    ["seed=272&mc=1.7", ["272", "--mc", "1.7"]],
    ["seed=272&near=over+there", ["272", "--near", "over there"]],
    ["seed=272&edition=bedrock&room=mending", ["272", "--edition", "bedrock", "--room", "mending"]],
  ];
  for (const [hash, args] of cases) {
    await page.goto("about:blank");
    await open(page, hash);
    await assertSaid(page.locator(".mistake p"), mansion(["check", ...args]));
  }
  await open(page, "seed=272&room=lava+and+obsidain");
  await page.getByRole("button", { name: "Use lava and obsidian" }).waitFor();
  assert.equal(
    await page.getByRole("combobox", { name: "Looking for" }).inputValue(),
    "lava and obsidain",
  );
  await page.getByRole("button", { name: "Use lava and obsidian" }).click();
  await assertAnswers(page, ["272", "--room", "lava and obsidian"]);
});

onPhone("text from the address stays text", async (page) => {
  const markup = "<img src=x onerror=alert(1)>";
  for (const key of ["seed", "seed=272&room", "seed=272&mc", "save", "view=sketch&cells"]) {
    await page.goto("about:blank");
    await open(page, `${key}=${encodeURIComponent(markup)}`);
    await page.locator(".verdict, .notice").first().waitFor();
    assert.equal(await page.locator("img").count(), 0);
  }
  await open(page, `seed=${encodeURIComponent(markup)}`);
  await assertAnswers(page, [markup]);
});

onDesktop("the picture is the command's", async (page) => {
  const folder = mkdtempSync(join(tmpdir(), "mansion-"));
  mansion(["plan", "272", "--out", join(folder, "plan.png")]);
  await open(page, "seed=272");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save as a picture" }).click(),
  ]);
  assert.ok(readFileSync(await download.path()).equals(readFileSync(join(folder, "plan.png"))));
  rmSync(folder, { recursive: true });
});

onDesktop("it works from a static host too", async (page) => {
  const server = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(readFileSync(PAGE)),
  );
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  try {
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/#seed=272`);
    await assertAnswers(page, ["272"]);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});
