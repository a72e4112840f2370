import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import * as s from "./studio.js";

const HOOK = "running-the-pier/pier-hooks";
const PIER = ["pier", "--seed", "salt", "--template", "handout"];

const hookOf = async (page) => /Why go\? (.*)/.exec(await s.printed(page))[1];

test("the file is small enough, and carries its libraries' licences", () =>
  s.inStudio(async (page) => {
    assert.ok(statSync(s.STUDIO).size <= 12e6);
    await s.press(page, "Licences");
    await s.sees(page, "libharu");
    const names = (await page.locator("dialog summary").allTextContents()).join();
    const recipe = readFileSync("gen/wasm/wasm.mk", "utf8").replaceAll("\\\n", "");
    const libraries = /WASM_SOURCE_PACKAGES := (.*)/.exec(recipe)[1].split(/\s+/);
    const { dependencies } = JSON.parse(readFileSync("gen/studio/package.json", "utf8"));
    for (const name of [...libraries, ...Object.keys(dependencies), "Alegreya", "swop"])
      assert.ok(names.includes(name), name);
  }));

test("a newcomer has each game's PDF in two clicks, as the command line makes it", () =>
  s.inStudio(async (page) => {
    const games = s.rollpress("list").match(/^[a-z]+/gm);
    assert.equal(await page.locator(".cards").first().locator("img").count(), games.length);
    for (const [i, game] of games.entries()) {
      await page.locator(".cards:not(.shelf) .card").nth(i).click();
      const pdf = await s.downloadPdf(page);
      const seed = await page.getByLabel("Seed", { exact: true }).inputValue();
      assert.equal(pdf.name, `${game}-${seed}.handout.pdf`);
      assert.ok(pdf.bytes.equals(s.nativePdf(game, "--seed", seed, "--template", "handout")), game);
      await s.follow(page, "Library");
    }
  }));

test("each control gives the PDF that its flag does", () =>
  s.inStudio(async (page) => {
    await s.openGame(page, "The Pier");
    await page.getByLabel("Visits: one more").click();
    await s.choose(page, "Form", "Zine");
    await s.choose(page, "Look", "Clean");
    await s.choose(page, "Paper", "Digest");
    await s.choose(page, "Fold", "Booklet");
    await s.choose(page, "For", "Players");
    const flags = "--set visits=6 --template zine --theme clean --paper digest --impose booklet";
    const native = s.nativeFiles(
      "pier",
      "--seed",
      "salt",
      "--edition",
      "player",
      ...flags.split(" "),
    );
    const pdf = await s.downloadPdf(page);
    assert.match(pdf.name, /\.player\.booklet\.pdf$/);
    assert.ok(pdf.bytes.equals(native.get(pdf.name)));
    await s.settled(page);
    assert.equal(await page.locator(".spot").count(), 0);
  }));

test("a result is rerolled, chosen and written, and each is undone and redone", () =>
  s.inStudio(async (page) => {
    await s.openGame(page, "The Pier");
    const hooks = [await hookOf(page)];
    await s.clickResult(page, HOOK);
    await s.sees(page, /Rolled \d+ on Pier hooks/);
    await s.press(page, "Reroll");
    hooks.push(await hookOf(page));
    assert.notEqual(hooks[1], hooks[0]);
    assert.ok((await s.downloadPdf(page)).bytes.equals(s.nativePdf(...PIER, "--reroll", HOOK)));

    await s.clickResult(page, HOOK);
    const row = page.locator(".rows [aria-current=false]").last();
    const start = (await row.locator("span").textContent()).slice(0, 12);
    await row.click();
    hooks.push(await hookOf(page));
    assert.ok(hooks[2].startsWith(start));

    await s.press(page, "Write my own");
    await page.locator(".own-words textarea").first().fill("Your *aunt* is at the end = far.");
    await page.keyboard.press("Enter");
    await s.sees(page, "Wrote Pier hooks");
    hooks.push(await hookOf(page));
    assert.equal(hooks[3], "Your aunt is at the end = far.");

    for (const hook of hooks.slice(0, -1).reverse()) {
      await s.press(page, "Undo");
      assert.equal(await hookOf(page), hook);
    }
    await page.keyboard.press("Control+Shift+Z");
    assert.equal(await hookOf(page), hooks[1]);
  }));

test("writing starts in the field that was clicked", () =>
  s.inStudio(async (page) => {
    await s.openGame(page, "Barrow");
    await page.locator(".spot i").first().click();
    await s.press(page, "Write my own");
    await page.keyboard.press("Control+A");
    await page.keyboard.type("The Drowned Queen\n");
    assert.match(await s.printed(page), /^The Drowned Queen/);
  }));

test("a kept result stays through new rolls until it is let go", () =>
  s.inStudio(async (page) => {
    await s.openGame(page, "The Pier");
    const [hook, whole] = [await hookOf(page), await s.printed(page)];
    await s.clickResult(page, HOOK);
    await s.press(page, "Keep");
    for (const seed of ["fern", "bolt"]) {
      await s.fill(page, "Seed", seed);
      assert.equal(await hookOf(page), hook);
      assert.notEqual(await s.printed(page), whole);
    }
    await s.press(page, "Let go of Pier hooks");
    await s.fill(page, "Seed", "moth");
    const plain = s.nativePdf("pier", "--seed", "moth", "--template", "handout");
    assert.ok((await s.downloadPdf(page)).bytes.equals(plain));
  }));

test("a link carries the seed, the settings and the changes to another browser", async () => {
  let link, pdf;
  await s.inStudio(async (page) => {
    await s.openGame(page, "The Pier", "sält & pepper");
    await s.clickResult(page, HOOK);
    await s.press(page, "Reroll");
    await s.press(page, "Keep");
    await s.press(page, "Roll a new one");
    await page.getByLabel("Visits: one less").click();
    await s.choose(page, "Look", "Typed");
    await s.press(page, "Copy link");
    await s.sees(page, "Link copied");
    link = await page.evaluate(() => navigator.clipboard.readText());
    pdf = await s.downloadPdf(page);
  });
  await s.inStudio(async (page, newTab) => {
    assert.ok((await s.downloadPdf(await newTab(link))).bytes.equals(pdf.bytes));
    await page.goto(link.slice(0, -20));
    await s.sees(page, "cut short");
    await page.goto(link.replace(/text=.*/, "text=00000000"));
    await s.sees(page, "another version of the game");
  });
});

test("pages that do not fit keep the last good ones, and offer the mend", () =>
  s.inStudio(async (page) => {
    await s.openGame(page, "Barrow");
    const before = await s.printed(page);
    await s.fill(page, "Levels", "3");
    await s.sees(page, "last good pages");
    assert.equal(await s.printed(page), before);
    await s.press(page, "Use “Form: Zine”");
    await s.sees(page, /\d\d pages/);
    await s.fill(page, "Levels", "99");
    await page.locator(".toast", { hasText: /levels.*6/i }).waitFor();
    await s.settled(page);
    assert.equal(await page.getByLabel("Levels", { exact: true }).inputValue(), "3");
  }));

test("what was downloaded stays in the Library, and the next one can avoid it", () =>
  s.inStudio(async (page) => {
    await s.openGame(page, "Barrow");
    const first = await s.downloadPdf(page);
    await s.saved(page);
    await s.press(page, "Avoid repeats");
    await page.locator("dialog").getByRole("button", { name: "Roll a new one" }).click();
    await s.sees(page, "stays in the Library");
    const seed = await page.getByLabel("Seed", { exact: true }).inputValue();
    const barrow = ["barrow", "--template", "handout"];
    const record = s.onDisk(s.nativeFiles(...barrow, "--seed", "salt", "--format", "json"));
    const avoid = ["--avoid", `${record}/barrow-salt.handout.json`];
    assert.ok(
      (await s.downloadPdf(page)).bytes.equals(s.nativePdf(...barrow, "--seed", seed, ...avoid)),
    );

    await s.follow(page, "Library");
    assert.equal(await page.locator(".card.own").count(), 2);
    await page
      .locator(".card.own", { hasText: /Seed salt(?!-)/ })
      .getByRole("link")
      .click();
    assert.ok((await s.downloadPdf(page)).bytes.equals(first.bytes));
  }));

test("a result leads to its row, and a game becomes a zine of one's own with its changes", () =>
  s.inStudio(async (page) => {
    await s.openGame(page, "The Pier");
    await s.clickResult(page, HOOK);
    await s.press(page, "Reroll");
    const hook = await hookOf(page);
    await s.press(page, "Pier hooks");
    await page.locator(".cm-activeLine", { hasText: hook.slice(0, 12) }).waitFor();
    await s.press(page, "Make my own copy");
    await s.sees(page, "Paste a table");
    assert.equal(await hookOf(page), hook);
  }));
