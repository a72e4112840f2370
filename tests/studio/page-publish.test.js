import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { crc32, gunzipSync } from "node:zlib";
import * as s from "./studio.js";

async function publish(page, way) {
  await s.follow(page, "Publish");
  await page.locator(".ways button", { hasText: way }).first().click();
}

async function zipMadeBy(page, action) {
  await s.press(page, action);
  const zip = page.getByRole("button", { name: "Download all as a zip" });
  return s.unzipped(await s.downloaded(page, () => zip.click()));
}

const native = (words) => s.nativeFiles(...words.split(" "), "--seed", "salt", "--format", "pdf");

test("a fold, a print run and shop files are the command line's", () =>
  s.inStudio(async (page) => {
    await s.openGame(page, "The Pier");
    await publish(page, "Print at home");
    await s.choose(page, "Form", "Zine");
    await s.choose(page, "Fold", "Booklet");
    await s.choose(page, "Printer flips on", "Long edge");
    await page.getByLabel("Test sheet").check();
    // With no Enter, so that the click on the button also changes a setting.
    await page.getByLabel("File name").fill("friday");
    const pier = "pier --template zine --name friday";
    const fold = `${pier} --impose booklet --flip long`;
    s.assertSameFiles(await zipMadeBy(page, "Make the files"), native(`${fold} --test-sheet`));
    await s.sees(page, /staple/i);

    await publish(page, "Print run");
    await s.fill(page, "Copies", "3");
    s.assertSameFiles(
      await zipMadeBy(page, "Make the copies"),
      native(`${fold} --copies 3 --merge`),
    );

    await publish(page, "Shop files");
    s.assertSameFiles(
      await zipMadeBy(page, "Make the files"),
      native(`${pier} --shop --edition gm`),
    );
    await s.sees(page, /sale|sell/i);
  }));

test("a long run shows its progress and is cancelled, and the next one works", () =>
  s.inStudio(async (page) => {
    await s.openGame(page, "The Delve");
    await publish(page, "Print run");
    await s.fill(page, "Copies", "50000");
    await s.press(page, "Make the copies");
    await s.sees(page, /^[1-9]\d* of 50,000 copies/);
    await s.press(page, "Cancel");
    await page.locator("progress").waitFor({ state: "detached" });
    await s.fill(page, "Copies", "2000000");
    await s.press(page, "Make the copies");
    await s.sees(page, /“Copies”.*limit/);
    await s.fill(page, "Copies", "2");
    const run = "delve --template handout --copies 2 --merge";
    s.assertSameFiles(await zipMadeBy(page, "Make the copies"), native(run));
  }));

test("preflight says what a vendor needs, and then the files are the command line's", () =>
  s.inStudio(async (page) => {
    await s.openGame(page, "Barrow");
    await s.choose(page, "Form", "Book");
    await s.fill(page, "Levels", "3");
    await publish(page, "Print on demand");
    await s.choose(page, "Vendor", "DriveThruRPG");
    await s.press(page, "Check and make the files");
    await page.locator(".outcome .error", { hasText: "“Spine width”" }).waitFor();
    await s.fill(page, "Spine width", "0.1in");
    const book =
      "barrow --template book --set levels=3 --vendor drivethru --spine 0.1in --edition gm";
    s.assertSameFiles(await zipMadeBy(page, "Check and make the files"), native(book));
    await s.settled(page);
    const { width, height } = await page.locator(".page").first().boundingBox();
    assert.ok(width > height, "the wraparound cover is shown first");
  }));

for (const phone of [false, true])
  test(`maps and page pictures are the command line's, on a ${phone ? "phone" : "desk"}`, () =>
    s.inStudio(
      async (page) => {
        const barrow = "barrow --seed salt --template handout";
        const made = (words) => s.nativeFiles(...`${barrow} ${words}`.split(" "));
        const fromMenu = async (name) => {
          await page.getByLabel("Other downloads").click();
          return s.downloaded(page, () => s.press(page, name));
        };
        await s.press(page, "Barrow");
        await s.settled(page);
        if (phone) await s.press(page, "Settings");
        await s.fill(page, "Seed", "salt");
        await s.settled(page);
        const zip = await fromMenu("Players' maps for online play");
        assert.match(zip.name, /\.player\.maps\.zip$/);
        s.assertSameFiles(s.unzipped(zip), made("--format vtt --edition player"));
        const { name, bytes } = await fromMenu("These pages as pictures");
        s.assertSameFiles(new Map([[name, bytes]]), made("--format png --edition gm"));

        await publish(page, "Online play");
        await s.fill(page, "Grid size", "1000");
        await s.press(page, "Make the maps");
        await s.sees(page, /lower “Grid size” to \d+/);
        await s.fill(page, "Grid size", "30");
        s.assertSameFiles(await zipMadeBy(page, "Make the maps"), made("--format vtt --grid 30"));
        await s.sees(page, /level 1 \(\d+ × \d+ squares of 5 ft, each 30 pixels\)/);

        await publish(page, "Page pictures");
        await s.fill(page, "Pixels to an inch", "40");
        s.assertSameFiles(await zipMadeBy(page, "Make the files"), made("--format png --ppi 40"));
      },
      { phone },
    ));

/** With a comment in it, as a camera or an editor leaves. */
function pngWithNote() {
  const png = readFileSync("tests/browser/zine/flag.png");
  const note = Buffer.from("\0\0\0\x0etEXtComment\0MYHOME????");
  note.writeUInt32BE(crc32(note.subarray(4, -4)), note.length - 4);
  const AFTER_HEADER = 33;
  return Buffer.concat([png.subarray(0, AFTER_HEADER), note, png.subarray(AFTER_HEADER)]);
}

const partOf = (html, name) =>
  gunzipSync(Buffer.from(new RegExp(`id="part-${name}">([^<]*)`).exec(html)[1], "base64"));

test("a generator is one file in which each visitor rolls, changes and downloads a copy", async () => {
  const TITLE = "Inn </title><script>alert(1)</script> $& <!--parts-->";
  let source, generator;
  await s.inStudio(async (page) => {
    source = await s.openInn(page, {
      "inn.md": `${s.INN}\n{{if d100 > 100}}![a flag](flag.png){{end}}\n\n{{include pier}}\n`,
      "to-do.md": "MY DIARY",
      "flag.png": pngWithNote(),
      "holiday.png": pngWithNote(),
    });
    await publish(page, "Generator");
    await s.fill(page, "Title", TITLE);
    await s.press(page, "Make the generator");
    generator = await s.downloaded(page, () => page.locator(".files-made button").click());
  });
  const { files } = JSON.parse(partOf(generator.bytes, "zine"));
  assert.deepEqual(Object.keys(files).sort(), ["inn/flag.png", "inn/inn.md"]);
  assert.ok(pngWithNote().includes("MYHOME"));
  assert.ok(!Buffer.from(files["inn/flag.png"], "base64").includes("MYHOME"));
  assert.ok(!partOf(generator.bytes, "data").includes("content/delve/"));

  const visit = async (page, newTab) => {
    assert.equal(await page.title(), TITLE);
    const seedOf = (tab) => tab.getByLabel("Seed", { exact: true }).inputValue();
    const seed = await seedOf(page);
    assert.ok((await s.downloadPdf(page)).bytes.equals(s.nativePdf(source, "--seed", seed)));
    assert.notEqual(await seedOf(await newTab()), seed);
    await s.clickResult(page, "the-inn/d100");
    await s.press(page, "Reroll");
    const price = async () => /costs \d+/.exec(await s.printed(page))[0];
    const changed = await price();
    assert.deepEqual(await s.accessibilityFaults(page), []);
    await page.reload();
    assert.equal(await price(), changed);
  };
  await s.inStudio(visit, { file: generator.path });
});

test("a vault's generator holds the notes and pictures that it finds by name, and no others", () =>
  s.inStudio(async (page) => {
    const vault = {
      "vault/Evenings/one.md": "`dice: [[Brock#^net]]` {{if d6 > 6}}![[Flag.png]]{{end}}\n",
      "vault/Folk/Brock.md": "- eel\n- dab {{if d6 > 6}}![[dab.png]]{{end}}\n\n^net\n",
      "vault/Folk/Diary.md": "MY DIARY",
      "vault/art/dab.png": pngWithNote(),
      "vault/art/flag.png": pngWithNote(),
    };
    await s.pick(page, "Open a folder", join(s.onDisk(vault), "vault"));
    await s.settled(page);
    await publish(page, "Generator");
    await s.press(page, "Make the generator");
    const made = await s.downloaded(page, () => page.locator(".files-made button").click());
    assert.deepEqual(
      Object.keys(JSON.parse(partOf(made.bytes, "zine")).files).sort(),
      Object.keys(vault).filter((path) => !path.includes("Diary")),
    );
  }));

test("a generator for players offers nothing of the referee's, whatever the address says", async () => {
  let generator;
  await s.inStudio(async (page) => {
    await s.openInn(page);
    await publish(page, "Generator");
    await s.choose(page, "Visitors get", "The players' alone");
    await s.press(page, "Make the generator");
    generator = await s.downloaded(page, () => page.locator(".files-made button").click());
  });
  const visit = async (page, newTab) => {
    await s.settled(page);
    const tab = await newTab(page.url().replace("edition=player", "edition=gm"));
    assert.match(await s.printed(tab), /The talk is of/);
    assert.doesNotMatch(await s.printed(tab), /killer/);
    assert.match((await s.downloadPdf(tab)).name, /\.player\.pdf$/);
    assert.deepEqual(await tab.locator(".download .menu button").allTextContents(), [
      "Web page",
      "These pages as pictures",
    ]);
  };
  await s.inStudio(visit, { file: generator.path });
});
