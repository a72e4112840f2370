// Takes the manual's pictures of the Studio and of a zine's web page, by doing as the guides say.
// The argument is the manual's folder.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { browser, finish, rollpress, scratch } from "../browser/launch.js";
import * as s from "./using.js";

const docs = process.argv[2];
const inGuides = (name) => `guides/pictures/${name}`;

async function visit(file, width, height) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.goto(pathToFileURL(file).href);
  return page;
}

/** A palette makes the file a third of the size. */
function save(name, png) {
  const words = ["png:-", "-bordercolor", "gray70", "-border", "1", "+dither", "-colors", "250"];
  execFileSync("convert", [...words, "-strip", join(docs, `${name}.png`)], { input: png });
}

async function shoot(page, name, clip) {
  await page.mouse.move(0, 0);
  save(name, await page.screenshot({ clip, animations: "disabled" }));
}

/** The first page as it is painted, without the Studio's marks on it. */
async function shootPage(page, name) {
  await s.settled(page);
  const canvas = page.locator(".page canvas").first();
  const url = await canvas.evaluate((painted) => painted.toDataURL());
  save(name, Buffer.from(url.split(",")[1], "base64"));
}

/** The open card, with the lines above it. */
async function shootCard(page, name, above) {
  const { x, width } = await page.locator(".page").first().boundingBox();
  const { y, height } = await page.locator(".result-card").boundingBox();
  await shoot(page, name, { x, y: y - above, width, height: above + height + 12 });
}

/** The text that a guide gives under that file's name. */
function listing(guide, file) {
  const text = readFileSync(join(docs, "guides", `${guide}.md`), "utf8");
  return text.split(` file=${file}\n`)[1].split("```")[0];
}

async function setSeed(page, seed) {
  await s.follow(page, "Prepare");
  await s.fill(page, "Seed", seed);
  await s.settled(page);
  await s.follow(page, "Write");
}

async function write(page, text, printedWords) {
  await s.replaceText(page, text);
  await page.keyboard.press("Control+Home");
  await page.locator(".page .unseen p", { hasText: printedWords }).waitFor({ state: "attached" });
  await s.settled(page);
}

const HOOK = "running-the-pier/pier-hooks";

async function studio() {
  const page = await visit(s.STUDIO, 1200, 852);
  await s.openGame(page, "The Pier", "moth");
  await s.clickResult(page, HOOK);
  await s.press(page, "Keep");
  await s.settled(page);
  await s.saved(page);
  await shoot(page, "studio");
}

async function playing() {
  const zine = rollpress(..."build barrow --seed salt --edition gm --format html".split(" "));
  const page = await visit(join(scratch, zine.trim()), 1360, 860);
  await page.locator(".outline").getByRole("link", { name: /^6 / }).click();
  await page.locator(".map-panel [aria-current]").waitFor();
  await shoot(page, "playing");
}

async function session() {
  const page = await visit(s.STUDIO, 1200, 960);
  await s.button(page, "The Pier").waitFor();
  await shoot(page, inGuides("session-library"), { x: 0, y: 0, width: 1200, height: 870 });
  await s.openGame(page, "The Pier", "moth");
  await s.clickResult(page, HOOK);
  await s.press(page, "Reroll");
  await s.sees(page, "Rerolled");
  await s.press(page, "Keep");
  await s.button(page, "Let go").waitFor();
  await s.settled(page);
  await shootCard(page, inGuides("session-card"), 170);
  await s.press(page, "Close");
  await s.clickResult(page, "stops:1/angler");
  await s.press(page, "Write my own");
  await page.getByLabel("Text").fill("Captain Orla");
  await shootCard(page, inGuides("session-words"), 62);
  await s.press(page, "Use my words");
  await s.sees(page, "Wrote");
  await s.press(page, "Close");
  await shootPage(page, inGuides("session-referee"));
  await s.choose(page, "For", "Players");
  await shootPage(page, inGuides("session-players"));
}

async function generator() {
  const page = await visit(s.STUDIO, 1200, 640);
  const finished = listing("generator", "market.md");
  await s.openFiles(page, { "market.md": finished.replace(/^{{(hide|end)}}\n/gm, "") });
  await setSeed(page, "goat");
  await page.locator(".cm-line", { hasText: "pickpocket" }).click();
  await s.press(page, "Odds");
  await page.locator(".cm-line").first().scrollIntoViewIfNeeded();
  await s.settled(page);
  await shoot(page, inGuides("generator-write"), { x: 195, y: 54, width: 1005, height: 500 });
  await s.replaceText(page, finished);
  await s.follow(page, "Publish");
  await page.getByRole("button", { name: "Generator" }).click();
  await s.press(page, "Make the generator");
  const { path } = await s.downloaded(page, () => s.press(page, "market-day.html"));
  const visitor = await visit(path, 1200, 640);
  await s.fill(visitor, "Seed", "goat");
  await s.settled(visitor);
  await shoot(visitor, inGuides("generator-page"), { x: 0, y: 0, width: 1200, height: 340 });
}

async function design() {
  const page = await visit(s.STUDIO, 1200, 800);
  await s.press(page, "Spread");
  await setSeed(page, "quay");
  await write(page, listing("design", "plain.md"), "Water drips");
  await shootPage(page, inGuides("design-before"));
  await s.press(page, "New file");
  await s.fill(page, "Name", "mine.xml");
  await page.locator(".pane-bar", { hasText: "mine.xml" }).waitFor();
  await s.replaceText(page, listing("design", "cellars/mine.xml"));
  await s.press(page, "zine.md");
  await write(page, listing("design", "cellars/zine.md"), "penknife");
  await shootPage(page, inGuides("design-after"));
  await shoot(page, inGuides("design-write"), { x: 0, y: 54, width: 1200, height: 660 });
}

/** The form, its files and the pages, without the list of ways. */
async function shootOutcome(page, name) {
  await page.getByRole("heading", { name: "Ready", exact: true }).waitFor();
  await s.settled(page);
  const { x, y } = await page.locator(".way").boundingBox();
  const files = await page.locator(".outcome > p").first().boundingBox();
  const width = page.viewportSize().width - x;
  await shoot(page, name, { x, y, width, height: files.y + files.height + 4 - y });
}

async function print() {
  const page = await visit(s.STUDIO, 1360, 1100);
  await s.openGame(page, "The Eerie Dungeon", "moth");
  await s.follow(page, "Publish");
  await s.choose(page, "Fold", "Mini-zine");
  await s.choose(page, "Paper in the printer", "A4");
  await s.choose(page, "For", "Referee");
  await page.getByLabel("Test sheet").check();
  await s.press(page, "Make the files");
  await shootOutcome(page, inGuides("print-home"));
}

async function sell() {
  const page = await visit(s.STUDIO, 1360, 1100);
  await s.openGame(page, "Barrow", "salt");
  await s.choose(page, "Form", "Book");
  await s.fill(page, "Levels", "3");
  await s.settled(page);
  await s.follow(page, "Write");
  await s.press(page, "Make my own copy");
  await s.button(page, "Paste a table").waitFor();
  await page.locator(".cm-line", { hasText: "author:" }).click();
  await page.keyboard.press("End");
  await page.keyboard.insertText("\npublisher: Wet Boot Press\nstamp: no");
  await s.follow(page, "Publish");
  await page.getByRole("button", { name: "Print on demand" }).click();
  await s.fill(page, "File name", "cuckoo-pen");
  await s.press(page, "Check and make the files");
  await shootOutcome(page, inGuides("sell-vendor"));
}

for (const take of [studio, playing, session, generator, design, print, sell]) {
  await take();
  await Promise.all(browser.contexts().map((context) => context.close()));
}
await finish();
