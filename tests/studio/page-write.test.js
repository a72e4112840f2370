import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as s from "./studio.js";

test("the starter teaches five things, names no flag, and its pages follow the typing", () =>
  s.inStudio(async (page) => {
    await s.press(page, "Start a zine");
    await s.typeAtEnd(page, "\nThe cat has {{1d1+8}} lives.");
    assert.match(await s.printed(page), /The cat has 9 lives\./);
    const starter = readFileSync("templates/starter/zine.md", "utf8");
    assert.deepEqual(starter.match(/(?<=<!-- )\d(?=\.)/g), ["1", "2", "3", "4", "5"]);
    assert.doesNotMatch(starter, /--[a-z]|rollpress /);
  }));

test("a started zine's files take its title, and undo works across the new name", () =>
  s.inStudio(async (page) => {
    await s.button(page, "Start a zine").dblclick();
    await s.replaceText(page, s.INN.replace("The Inn", "{{gm}}Tom did it{{end}}"));
    await s.settled(page);
    assert.match((await s.downloadPdf(page)).name, /^my-zine-/);
    await s.replaceText(page, s.INN.replace("The Inn", "Fish Night"));
    await s.follow(page, "Prepare");
    await s.settled(page);
    await s.clickResult(page, "fish-night/d100");
    await s.press(page, "Reroll");
    const first = await s.printed(page);
    await s.press(page, "Reroll");
    assert.match((await s.downloadPdf(page)).name, /^fish-night-/);
    await s.press(page, "Undo");
    assert.equal(await s.printed(page), first);
    await s.follow(page, "Library");
    await page.locator(".card.own").waitFor();
  }));

test("a file that is renamed keeps its ending", () =>
  s.inStudio(async (page) => {
    await s.writeInn(page);
    await page.getByLabel("More for inn.md").click();
    await s.press(page, "Rename");
    await s.fill(page, "Name", "My tavern");
    await page.getByLabel("Text of My tavern.md").waitFor();
    assert.match(await s.printed(page), /The talk is of/);
  }));

test("an error stands at its line, and the last good pages stay", () =>
  s.inStudio(async (page) => {
    await s.writeInn(page);
    const good = await s.printed(page);
    await s.replaceText(page, s.INN.replace("{{Suspects}}", "{{Suspcets}}"));
    await page.locator(".has-error + .note", { hasText: "Suspects" }).waitFor();
    assert.match(await page.locator(".has-error").textContent(), /^\{\{gm\}\}The killer/);
    await s.sees(page, "The last good pages");
    assert.equal(await s.printed(page), good);
    await page.keyboard.press("Control+Z");
    await page.locator(".note").waitFor({ state: "detached" });
  }));

test("tags are coloured, but not in code; and tables, fields and blocks are completed", () =>
  s.inStudio(async (page) => {
    await s.writeInn(page);
    const complete = async (typed, offered) => {
      await page.keyboard.type(typed);
      await page.locator("li[aria-selected=true]", { hasText: offered }).waitFor();
      // The editor takes no key for an answer in the moment after it has offered.
      await page.waitForTimeout(150);
      await page.keyboard.press("Enter");
    };
    await s.press(page, "Odds");
    await s.sees(page, "a drowned bell");
    await s.typeAtEnd(page, "\n`{{code}}` ");
    await complete("{{Sus", "Suspects");
    await complete(" {{Rumours: Ru", "Rumour");
    await complete(" {{gm", "for the referee");
    await page.keyboard.type("Hush.");
    const line = page.locator(".cm-activeLine");
    assert.equal(
      await line.textContent(),
      "`{{code}}` {{Suspects}} {{Rumours: Rumour}} {{gm}}Hush.{{end}}",
    );
    const tags = await line.locator(".tag").allTextContents();
    assert.equal(tags.join(""), "{{Suspects}}{{Rumours: Rumour}}{{gm}}{{end}}");
  }));

test("odds are charted for the table that the cursor is in", () =>
  s.inStudio(async (page) => {
    await s.writeInn(page);
    await s.press(page, "Odds");
    const chances = () => page.locator(".chart td:nth-child(2)").allTextContents();
    await page.locator(".chart").waitFor();
    assert.deepEqual(await chances(), ["50%", "33.3%", "16.7%"]);
    await page.locator(".cm-line", { hasText: "the widow" }).click();
    await page.locator(".chart .here", { hasText: "the widow" }).waitFor();
    assert.deepEqual(await chances(), ["33.3%", "33.3%", "33.3%"]);
  }));

test("a click on the page finds its source, in another file too", () =>
  s.inStudio(async (page) => {
    await s.openFiles(page, {
      "zine.md": "# Two\n\nFirst.\n\n{{include part.md}}\n",
      "part.md": "Second.\n\nThird, at last.\n",
    });
    await page.getByRole("button", { name: "part.md, line 3: Third" }).click();
    await page.locator(".cm-focused .cm-activeLine", { hasText: "Third, at last." }).waitFor();
  }));

test("changes made in Prepare outlive a mended heading, and a lost one is named", () =>
  s.inStudio(async (page) => {
    await s.openInn(page);
    await s.clickResult(page, "the-inn/rumours");
    await s.press(page, "Write my own");
    await page.locator(".own-words textarea").fill("my own rumour");
    await page.keyboard.press("Enter");
    await s.sees(page, "Wrote Rumours");
    const [, ...before] = (await s.printed(page)).split("\n");
    await s.follow(page, "Write");
    await s.replaceText(page, s.INN.replace("The Inn", "The Tavern"));
    assert.deepEqual((await s.printed(page)).split("\n"), ["The Tavern", ...before]);
    await s.replaceText(page, s.INN.replace("{{Rumours}}", "nothing"));
    await s.press(page, "Messages (1)");
    await page.locator(".messages .warning", { hasText: "my own rumour" }).waitFor();
    await s.replaceText(page, s.INN);
    assert.match(await s.printed(page), /my own rumour/);
  }));

test("a gap in a table is one message, even when a roll falls in it", () =>
  s.inStudio(async (page) => {
    await s.openInn(page);
    await s.follow(page, "Write");
    const table = "## Weather\n\n| d6 | Weather |\n|-|-|\n| 1 | Sun |\n| 6 | Rain |\n";
    await s.replaceText(page, `# Inn\n\n{{repeat 40}}{{Weather}}{{end}}\n\n${table}`);
    await s.press(page, "Messages (1)");
    await page.locator(".drawer .error", { hasText: "has no row for 2–5 on d6" }).waitFor();
    assert.equal(await page.locator(".drawer .messages li").count(), 1);
  }));

test("a dropped picture is printed, and a deleted or replaced file can be had back", () =>
  s.inStudio(async (page) => {
    await s.writeInn(page);
    await s.typeAtEnd(page, "");
    const png = readFileSync("tests/browser/zine/flag.png");
    await s.drop(page, [join(s.onDisk({ "our flag.png": png }), "our flag.png")]);
    await page.getByRole("button", { name: /line \d+: our flag/ }).waitFor();

    await page.getByLabel("More for our flag.png").click();
    await s.press(page, "Delete");
    await page.locator(".note", { hasText: /our flag\.png.*no such/i }).waitFor();
    await s.press(page, "Undo");
    await page.locator(".note", { hasText: "150 ppi" }).waitFor();

    await s.pick(page, "Add files", join(s.onDisk({ "inn.md": "# Another\n" }), "inn.md"));
    await s.sees(page, "Deleted (1)");
    await s.saved(page);
    await page.reload();
    await page.getByText("Deleted (1)").click();
    await s.press(page, "Restore inn.md");
    await s.press(page, "inn 2.md");
    assert.match(await s.editor(page).textContent(), /The talk is of/);
  }));
