import assert from "node:assert/strict";
import type { Page } from "playwright-core";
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

interface Site {
  x: number;
  z: number;
}

async function drawn(page: Page): Promise<void> {
  await page.locator('.atlas[data-passes="3"][data-pins="done"]').waitFor();
}

async function tapMiddle(page: Page): Promise<void> {
  await page.getByRole("application").click();
}

onBothScreens("the map lists the command's mansions, and a tap opens one", async (page) => {
  await open(page, "view=map&seed=272&map=583,4135,60");
  await drawn(page);
  assert.match(await words(page.locator(".readout")), /^Dark forest x 583, z 413\d$/i);
  const located = (...more: string[]): string[] =>
    json<{ mansions: Site[] }>(["locate", "272", "--radius", "60000", ...more]).mansions.map(
      ({ x, z }) => `x ${x}, z ${z}`,
    );
  const [all, matching] = [located(), located("--room", "lava")];
  const rows = await page.locator(".pins li").all();
  assert.ok(rows.length > 1);
  for (const row of rows) {
    const place = await words(row.locator("a"));
    assert.ok(all.includes(place), place);
    assert.equal((await words(row)).includes("has a lava room"), matching.includes(place));
  }
  await tapMiddle(page);
  await page.getByText("x 583, y 62, z 4135").waitFor();
  await page.goBack();
  await drawn(page);
});

onDesktop("the map moves by mouse and keyboard, and the address follows", async (page) => {
  await open(page, "view=map&seed=272&mc=1.16.5&map=0,0,8");
  await drawn(page);
  for (const key of ["ArrowRight", "+"]) await page.getByRole("application").press(key);
  await page.waitForURL(/map=640,0,4$/);
  await page.mouse.move(400, 500);
  await page.mouse.down();
  await page.mouse.move(400, 400);
  await page.mouse.up();
  await page.waitForURL(/map=640,400,4$/);
});

onPhone("the map zooms with two fingers", async (page) => {
  await open(page, "view=map&seed=272&map=0,0,8");
  await drawn(page);
  const session = await page.context().newCDPSession(page);
  const y = ((await page.getByRole("application").boundingBox())?.y ?? 0) + 120;
  const fingers = (apart: number): { x: number; y: number }[] =>
    [-1, 1].map((side) => ({ x: 180 + side * apart, y }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(30) });
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(60) });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForURL(/map=.*,4$/);
});

onBothScreens("the End's map has the command's cities", async (page) => {
  const [city] = json<{ cities: Site[] }>(["cities", "272", "--ship"]).cities;
  await open(page, `view=map&seed=272&dim=end&map=${city?.x},${city?.z},4`);
  await drawn(page);
  await tapMiddle(page);
  await page.getByText("with a ship").first().waitFor();
  await assertSaid(
    page.locator(".city p:not(.lead)"),
    mansion(["cities", "272", "--ship", "--count", "1"]),
  );
});

onBothScreens("a sketch's odds follow each tap, and undo", async (page) => {
  const assertOdds = async (rows: string[], ...more: string[]): Promise<void> => {
    await settled(page);
    const printed = mansion(["guess", "-", ...more], rows.join("\n"));
    await assertSaid(page.locator(".running-odds p, .places li"), printed);
  };
  const example = [
    "floor 2",
    "xxxr#####",
    "xxxr###r#",
    "xxxr#rrEE",
    "rrrr#rrEE",
    "#######r#",
    "rrrrrr###",
    "rrrrrrrrr",
  ];
  await open(page, "view=sketch&faces=east&door=590,63,4142");
  const door = ["--door", "590,63,4142", "--door-faces", "east"];
  await page.getByRole("button", { name: "Show an example" }).click();
  await assertOdds(example, ...door);

  await page.getByLabel("Dug: secret").check();
  await page.locator("#cell-0-1").click();
  await page.waitForURL(/cells=_xsx/);
  await assertOdds(example.with(1, "xsxr#####"), ...door);
  await page.locator("#cell-6-0").press("#");
  await assertSaid(
    page.locator(".mistake p"),
    mansion(["guess", "-"], example.with(1, "xsxr#####").with(7, "#rrrrrrrr").join("\n")),
  );
  for (let step = 0; step < 2; step++) await page.getByRole("button", { name: "Undo" }).click();
  await page.reload();
  await page.locator(".places li").first().waitFor();
  await assertOdds(example, ...door);
});

onPhone("marks that fit only another way round are a mistake", async (page) => {
  // The command, which does not know where the door is, turns this sketch by half a turn.
  assert.match(mansion(["guess", "-"], "?##EE\n???EE"), /^The chance/);
  await open(page, "view=sketch");
  for (const cell of ["#cell-7-2", "#cell-7-1"]) await page.locator(cell).click();
  await page.locator(".mistake").getByText("row 8, column 3").waitFor();
});

onBothScreens("a search finds the command's seeds, and each opens", async (page) => {
  await open(page, "view=find&room=lava&radius=500");
  await assertSaid(page.locator(".rarity p"), mansion(["odds", "lava"]));
  await page.getByRole("button", { name: "Find seeds" }).click();
  await page.getByRole("button", { name: "Find more" }).click();
  await page.locator(".hits li").nth(47).waitFor();
  await page.getByRole("button", { name: "Find more" }).waitFor();
  const seeds = await page.locator(".hits code").allTextContents();
  const confirmed = mansion(
    ["search", "lava", "--radius", "500", "--seeds", "-"],
    seeds.join("\n"),
  );
  assert.deepEqual(confirmed.split(" "), [...new Set(seeds)]);
  assert.equal(new Set(seeds).size, seeds.length);

  await page.locator(".hits a").first().click();
  await page.locator(".verdict.yes").waitFor();
  await page.goBack();
  await page.getByRole("heading", { name: `${seeds.length} seeds` }).waitFor();
});

onPhone("a search that finds nothing shows progress, and stops", async (page) => {
  await open(page, "view=find&room=lava>=5");
  await page.getByRole("button", { name: "Find seeds" }).click();
  await page.getByText(/\d,\d+ families/).waitFor();
  await page.locator(".hits").getByRole("button", { name: "Stop" }).click();
  await page.getByRole("button", { name: "Find more" }).waitFor();
});

onDesktop("the rooms have the command's chances, and lead to the report", async (page) => {
  await open(page, "view=rooms");
  await page.locator(".chance").getByText("%").first().waitFor();
  const { rooms } = json<{ rooms: { description: string }[] }>(["rooms"]);
  assert.equal(await page.locator(".room-card").count(), rooms.length);
  await page.getByLabel("Name or contents").fill("2x2_s1");
  const { probability } = json<{ probability: number }>(["odds", "lava"]);
  assert.equal(await words(page.locator(".chance")), `${(100 * probability).toPrecision(3)}%`);

  await page.getByRole("button", { name: "Make the report" }).click();
  const [report] = await Promise.all([
    page.waitForEvent("popup"),
    page.getByRole("link", { name: "Read the report" }).click(),
  ]);
  await report.locator("img").first().scrollIntoViewIfNeeded();
  await report.waitForFunction(() => (document.querySelector("img")?.naturalWidth ?? 0) > 0);
  assert.equal(await report.locator('img:not([src^="data:"])').count(), 0);
});
