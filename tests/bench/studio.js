// The Studio's figures for docs/speed.md: builds beside the native program's, and the real page.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { browser, finish, rollpress, scratch } from "../browser/launch.js";
import { bundle, data, wasm } from "../studio/core-parts.js";
import * as s from "../studio/using.js";
import { median, ms, row, timed } from "./measure.js";

const BUILDS = 500;
const PAGE_OF_ROOMS = 16;
const JOBS = {
  "The pier's handout": { source: "pier", template: "handout", params: {} },
  "The 80-room book": { source: "barrow", template: "book", params: { levels: "4", rooms: "20" } },
};

const mebibytes = (bytes) => `${Math.round(bytes / 2 ** 20)} MiB`;

async function compareBuilds() {
  const script = join(scratch, "engine.mjs");
  writeFileSync(script, bundle("engine.ts", { format: "esm" }));
  const engine = await (await import(pathToFileURL(script).href)).Engine.start(wasm, data);
  for (const [name, job] of Object.entries(JOBS)) {
    const build = (i) =>
      engine.call("build", { ...job, seed: `s${i}`, formats: ["pdf"], edition: "gm" });
    const set = Object.entries(job.params).flatMap((pair) => ["--set", pair.join("=")]);
    const flags = [...set, "--template", job.template, "--format", "pdf", "--edition", "gm"];
    await median(timed(build), 5);
    const warm = await median(timed(build));
    const native = await median(
      timed((i) => rollpress("build", job.source, "--seed", `s${i}`, ...flags)),
    );
    row(
      `${name}: a warm build`,
      `${ms(warm)}; natively ${ms(native)}; ratio ${(warm / native).toFixed(2)}`,
    );
  }
}

async function openPage() {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(pathToFileURL(s.STUDIO).href, { waitUntil: "commit" });
  return page;
}

/** In the page: from the next click or key to the frame in which every page in view is new. */
function watchForRepaint() {
  self.repaint = new Promise((done, fail) => {
    setTimeout(() => fail(new Error("the page was not repainted")), 20_000);
    let start, isStale;
    for (const name of ["click", "keydown"])
      addEventListener(name, (event) => (start ??= event.timeStamp), { once: true, capture: true });
    const observer = new MutationObserver(() => {
      const inView = [...document.querySelectorAll(".page")].filter((page) => {
        const { top, bottom } = page.getBoundingClientRect();
        return bottom > 0 && top < innerHeight;
      });
      const areNew = inView.every((page) => page.hasAttribute("data-current"));
      isStale ||= !areNew;
      if (!isStale || !areNew) return;
      observer.disconnect();
      requestAnimationFrame(() => done(performance.now() - start));
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ["data-current"] });
  });
}

async function repaintAfter(page, act, pause = 300) {
  await page.waitForTimeout(pause);
  await page.evaluate(watchForRepaint);
  await act();
  return page.evaluate(() => self.repaint);
}

/** On one page of the zine: its result with that id, and its paragraph that matches `line`. */
async function timeChanges(name, page, index, roll, line) {
  await s.clickResult(page, roll);
  const reroll = () => repaintAfter(page, () => s.press(page, "Reroll"));
  row(`${name}: a click on Reroll to the repainted page`, ms(await median(reroll)));
  await s.press(page, "Clear my changes");
  await s.follow(page, "Write");
  await s.press(page, "Make my own copy");
  await s.sees(page, "Paste a table");
  const sheet = page.locator(".page").nth(index);
  await sheet.scrollIntoViewIfNeeded();
  await sheet.getByRole("button", { name: line }).first().click();
  await page.locator(".cm-focused").waitFor();
  const type = () => repaintAfter(page, () => page.keyboard.press("x"));
  row(`${name}: a keystroke to the repainted page`, ms(await median(type)));
  await page.close();
}

async function openPier() {
  const page = await openPage();
  await s.openGame(page, "The Pier");
  return page;
}

async function timeScreens() {
  const opening = async () => {
    const page = await openPage();
    await page.evaluate(
      () => (location.hash = "#/roll/pier?seed=salt&template=handout&text=00000000"),
    );
    const time = await page.waitForFunction(
      () => document.querySelector("[data-current]") && performance.now(),
    );
    return time.jsonValue().finally(() => page.close());
  };
  row("Opening a link, to its first page", ms(await median(opening, 5)));

  const [handout, book] = Object.keys(JOBS);
  await timeChanges(handout, await openPier(), 0, "running-the-pier/pier-hooks", /Asking around/);
  const page = await openPage();
  await s.openGame(page, "Barrow");
  await s.choose(page, "Form", "Book");
  await s.fill(page, "Levels", "4");
  await s.fill(page, "Rooms", "20");
  await s.settled(page);
  const rooms = page.locator(".page").nth(PAGE_OF_ROOMS);
  await rooms.scrollIntoViewIfNeeded();
  const roll = await rooms.locator(".spot").nth(3).getAttribute("data-roll");
  await timeChanges(book, page, PAGE_OF_ROOMS, roll, /^room\.md/);
}

async function watchMemory() {
  const page = await openPier();
  const session = await browser.newBrowserCDPSession();
  const resident = async () => {
    for (const worker of page.workers()) await worker.evaluate(() => self.gc?.());
    await page.requestGC();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const pageSize = Number(execFileSync("getconf", ["PAGESIZE"]));
    const sizes = processInfo
      .filter(({ type }) => type === "renderer")
      .map(({ id }) => pageSize * Number(readFileSync(`/proc/${id}/statm`, "utf8").split(" ")[1]));
    return mebibytes(Math.max(...sizes));
  };
  const sizes = [];
  for (let build = 1; build <= BUILDS; build++) {
    await repaintAfter(page, () => page.locator(".roll").dispatchEvent("click"), 0);
    if (build % 100 === 0) sizes.push(await resident());
  }
  row(`The tab's memory after each hundred of ${BUILDS} new rolls`, sizes.join(", "));
}

console.log("| What | Measured |\n|---|---|");
row("The file", `${(statSync(s.STUDIO).size / 1e6).toFixed(1)} MB`);
await compareBuilds();
await timeScreens();
await watchMemory();
await finish();
