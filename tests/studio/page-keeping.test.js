// Nothing is lost.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import * as s from "./studio.js";

const hasText = (page, text) => s.editor(page).filter({ hasText: text }).waitFor();

test("typing and changes survive a reload", () =>
  s.inStudio(async (page) => {
    await s.openInn(page);
    await s.clickResult(page, "the-inn/d100");
    await s.press(page, "Reroll");
    await s.follow(page, "Write");
    await s.typeAtEnd(page, "Last words.");
    const before = await s.printed(page);
    await page.reload();
    assert.equal(await s.printed(page), before);
    assert.match(before, /Last words\./);
  }));

test("words being written are used when something else is clicked, unless it is Cancel", () =>
  s.inStudio(async (page) => {
    await s.openInn(page);
    const write = async (words) => {
      await s.clickResult(page, "the-inn/d100");
      await s.press(page, "Write my own");
      await page.getByLabel("Your words").fill(words);
    };
    await write("umpteen");
    await s.clickResult(page, "the-inn/rumours");
    assert.match(await s.printed(page), /costs umpteen pence/);
    await s.press(page, "Close");
    await write("no");
    await s.press(page, "Cancel");
    assert.match(await s.printed(page), /costs umpteen pence/);
    await write("a few");
    await s.follow(page, "Write");
    assert.match(await s.printed(page), /costs a few pence/);
  }));

test("work goes on after the worker crashes or vanishes", () =>
  s.inStudio(async (page, _, faults) => {
    await s.writeInn(page);
    const crash = () => void setTimeout(() => self.noSuchFunction());
    for (const [i, end] of [crash, () => self.close()].entries()) {
      await Promise.all(page.workers().map((worker) => worker.evaluate(end).catch(() => null)));
      await s.typeAtEnd(page, `After ${i}. `);
      assert.match(await s.printed(page), new RegExp(`After ${i}\\.`));
    }
    const others = faults.splice(0).filter((fault) => !fault.includes("noSuchFunction"));
    assert.deepEqual(others, []);
  }));

test("a second tab follows the first, and the first the second", () =>
  s.inStudio(async (page, newTab) => {
    await s.writeInn(page);
    await s.saved(page);
    const second = await newTab(page.url());
    await s.typeAtEnd(page, "One. ");
    await hasText(second, "One.");
    await s.typeAtEnd(second, "Two.");
    await hasText(page, "One. Two.");
  }));

test("when tabs that cannot hear each other change one file, both versions are kept", () =>
  s.inStudio(
    async (page, newTab) => {
      await s.writeInn(page);
      await s.saved(page);
      const second = await newTab(page.url());
      await s.typeAtEnd(page, "Mine.");
      await s.saved(page);
      await s.typeAtEnd(second, "Yours.");
      await s.sees(second, "Its version is kept as inn 2.md");
      await s.saved(second);
      await page.reload();
      await hasText(page, "Yours.");
      await s.press(page, "inn 2.md");
      await hasText(page, "Mine.");
    },
    { before: () => (BroadcastChannel.prototype.postMessage = () => undefined) },
  ));

async function assertRescued(page, warning) {
  await s.typeAtEnd(page, "Unsaved.");
  await s.sees(page, warning);
  assert.match(await s.printed(page), /Unsaved\./);
  const all = s.unzipped(await s.downloaded(page, () => s.press(page, "Download everything")));
  const zine = s.unzipped({ bytes: all.get("1-inn.zip") });
  assert.equal(zine.get("inn/inn.md").toString(), `${s.INN}Unsaved.`);
}

test("if storage is refused, it says so and offers the download", () =>
  s.inStudio(
    async (page) => {
      await s.writeInn(page);
      await assertRescued(page, "will not save your work");
    },
    {
      before: () => {
        IDBFactory.prototype.open = () => {
          throw new DOMException("denied", "SecurityError");
        };
      },
    },
  ));

test("if storage is full, it says so, and saves all once there is room", () =>
  s.inStudio(async (page) => {
    await s.writeInn(page);
    await s.saved(page);
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      self.makeRoom = () => (IDBObjectStore.prototype.put = put);
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await assertRescued(page, "no room left");
    await page.evaluate(() => void self.makeRoom());
    await s.typeAtEnd(page, " Saved.");
    await s.saved(page);
    await page.reload();
    await hasText(page, "Unsaved. Saved.");
  }));

test("a deleted zine comes back, at once or after a reload", () =>
  s.inStudio(async (page) => {
    await s.openInn(page);
    await s.follow(page, "Library");
    const remove = async () => {
      await page.getByLabel("More for The Inn").click();
      await s.press(page, "Delete");
      await page.locator(".card.own").waitFor({ state: "detached" });
    };
    await remove();
    await s.press(page, "Undo");
    await remove();
    await s.saved(page);
    await page.reload();
    await page.getByText("Deleted (1)").click();
    await s.press(page, "Restore");
    await s.follow(page, "The Inn");
    await hasText(page, "The talk is of");
  }));

test("a saved copy stays as it was when its zine changes, until asked", () =>
  s.inStudio(async (page) => {
    await s.openInn(page);
    const before = await s.printed(page);
    await s.press(page, "Save a copy");
    await s.sees(page, "now in the Library");
    await s.follow(page, "Write");
    await s.replaceText(page, s.INN.replace("pence", "groats").replace("The Inn", "The Arms"));
    await s.follow(page, "Library");
    await page
      .locator(".card.own", { hasText: /Seed salt(?!-)/ })
      .getByRole("link")
      .click();
    assert.equal(await s.printed(page), before);
    await s.press(page, "Carry my results over");
    assert.equal(
      await s.printed(page),
      before.replace("pence", "groats").replace("The Inn", "The Arms"),
    );
  }));

/** Each file is a browser's database as a release left it, with what each card printed. */
for (const name of readdirSync("tests/studio/stored"))
  test(`what was stored in ${name} opens whole`, () =>
    s.inStudio(async (page) => {
      const json = gunzipSync(readFileSync(`tests/studio/stored/${name}`)).toString();
      await page.goto(`file://${s.onDisk({ "blank.html": "" })}/blank.html`);
      await page.evaluate(async (text) => {
        const revive = (_, value) => (value?.$bytes ? Uint8Array.fromBase64(value.$bytes) : value);
        const { version, items } = JSON.parse(text, revive);
        indexedDB.deleteDatabase("rollpress-studio");
        const opening = indexedDB.open("rollpress-studio", version);
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore("items");
          for (const [key, item] of items) store.put(item, key);
        };
        await new Promise((done) => (opening.onsuccess = done));
        opening.result.close();
      }, json);
      for (const [id, phrases] of Object.entries(JSON.parse(json).prints)) {
        await page.goto(`file://${s.STUDIO}#/prepare/${id}`);
        await page.reload();
        const text = await s.printed(page);
        for (const phrase of phrases) assert.ok(text.includes(phrase), phrase);
        assert.equal(await page.locator(".messages .error").count(), 0);
      }
    }));
