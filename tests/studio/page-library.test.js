import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import * as s from "./studio.js";

const PNG = readFileSync("tests/browser/zine/flag.png");
const CAFE = {
  "zine.md":
    "\ufeff---\r\ntitle: Café\r\ntables: [names.csv]\r\n---\r\n{{Names}} waits.\r\n\r\n![flag](art/é.png)\r\n",
  "names.csv": "Name\nAnsa\nBrock\nCull\n",
  "art/é.png": PNG,
};

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [folder + path, file]));
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, file]) => [path, Buffer.from(file)])),
  );

async function pdfAtSalt(page) {
  await s.follow(page, "Prepare");
  await s.settled(page);
  await s.fill(page, "Seed", "salt");
  const { bytes } = await s.downloadPdf(page);
  await s.follow(page, "Library");
  return bytes;
}

test("a folder gives the command line's PDF, whether chosen, dropped, or zipped on a Mac", () =>
  s.inStudio(async (page) => {
    const folder = join(s.onDisk(under("cafe/", CAFE)), "cafe");
    const native = s.nativePdf(folder, "--seed", "salt");
    await s.pick(page, "Open a folder", folder);
    assert.ok(native.equals(await pdfAtSalt(page)));
    await s.sees(page, "Games");
    await s.drop(page, [folder]);
    assert.ok(native.equals(await pdfAtSalt(page)));
    const { "art/é.png": png, ...texts } = CAFE;
    const mac = { ...texts, ["art/é.png".normalize("NFD")]: png, ".DS_Store": "x" };
    await s.openFiles(page, {
      "a.zip": zipOf({ ...under("cafe/", mac), "__MACOSX/cafe/._zine.md": "x" }),
    });
    assert.ok(native.equals(await pdfAtSalt(page)));
  }));

test("a vault's note finds its embeds, tables and pictures in the other folders", () =>
  s.inStudio(async (page) => {
    const files = {
      ".obsidian/app.json": "{}",
      "Evenings/one.md": "![[Brock#Home]]\n\n`dice: [[Brock#^net]]` 🎲\n\n![[Flag.png|40]]\n",
      "Folk/Brock.md": "## Home\nThe weir.\n## Net\n- eel\n- dab\n\n^net\n",
      "attachments/flag.png": PNG,
    };
    const vault = join(s.onDisk(under("vault/", files)), "vault");
    await s.pick(page, "Open a folder", vault);
    assert.match(await s.printed(page), /The weir\.\s+(eel|dab)/);
    const native = s.nativePdf(join(vault, "Evenings/one.md"), "--allow", vault, "--seed", "salt");
    assert.ok(native.equals(await pdfAtSalt(page)));
  }));

test("whatever import reads is imported, and the original kept", () =>
  s.inStudio(async (page) => {
    for (const name of readdirSync("tests/fuzz/seeds/imports")) {
      // A seed's first character is for the fuzzer, and picks an importer.
      const text = readFileSync(join("tests/fuzz/seeds/imports", name), "utf8").slice(1);
      const path = join(s.onDisk({ [name]: text }), name);
      const out = s.onDisk({});
      const native = readFileSync(s.rollpress("import", path, "--out", out).trim(), "utf8");
      await s.pick(page, "Open files or a zip", path);
      await s.editor(page).waitFor();
      await page.keyboard.press("Escape");
      await page
        .locator(".file-list li", { has: page.locator("b") })
        .locator("summary")
        .click();
      assert.equal(
        (await s.downloaded(page, () => s.press(page, "Download"))).bytes.toString(),
        native,
      );
      await s.button(page, name).waitFor();
      await s.follow(page, "Library");
    }
  }));

test("a pasted table is rolled at once, from a book, a spreadsheet or Markdown", () =>
  s.inStudio(async (page) => {
    for (const text of [
      "Omens (d4)\n1-2 Gulls\n3-4 Bells",
      "d4\tOmen\n1-2\tGulls\n3-4\tBells",
      "| d4 | Omen |\n|---|---|\n| 1-2 | Gulls |\n| 3-4 | Bells |",
      "Gulls\nBells",
      "Omen\tPlace\nGulls\tinland\nBells\tinland",
      "- Gulls\n- Bells",
    ]) {
      await s.press(page, "Paste a table");
      await page.locator("dialog textarea").fill(text);
      await s.press(page, "Add it");
      assert.match(await s.printed(page), /^[\w ]+\. (Gulls|Bells)(, inland)?$/m, text);
      await page.keyboard.press("Escape");
      await s.follow(page, "Library");
    }
  }));

test("a zine exports as a folder that the command line builds, and comes back whole", async () => {
  let zip, pdf;
  await s.inStudio(async (page) => {
    await s.openInn(page, { "flag.png": PNG });
    await s.clickResult(page, "the-inn/suspects");
    await s.press(page, "Reroll");
    await s.choose(page, "Look", "Clean");
    pdf = await s.downloadPdf(page);
    await s.follow(page, "Library");
    await page.getByLabel("More for The Inn").click();
    zip = await s.downloaded(page, () => s.press(page, "Download its folder"));
  });
  const files = s.unzipped(zip);
  assert.deepEqual([...files.keys()].sort(), ["inn.json", "inn/flag.png", "inn/inn.md"]);
  assert.equal(files.get("inn/inn.md").toString(), s.INN);
  const folder = s.onDisk(files);
  const changes = ["--theme", "clean", "--reroll", "the-inn/suspects"];
  assert.ok(
    pdf.bytes.equals(s.nativePdf(join(folder, "inn/inn.md"), "--seed", "salt", ...changes)),
  );
  assert.ok(pdf.bytes.equals(s.nativePdf(join(folder, "inn.json"))));
  await s.inStudio(async (page) => {
    await s.pick(page, "Open files or a zip", zip.path);
    assert.ok(pdf.bytes.equals((await s.downloadPdf(page)).bytes));
    await s.follow(page, "Prepare");
    await s.sees(page, "Rerolled Suspects");
  });
});

for (const release of readdirSync("tests/releases"))
  test(`the records of ${release} open, and print as the command line prints them`, () =>
    s.inStudio(async (page) => {
      const folder = resolve("tests/releases", release, "records");
      for (const name of readdirSync(folder).filter((file) => file.endsWith(".json"))) {
        await s.pick(page, "Open files or a zip", join(folder, name));
        await s.settled(page);
        assert.ok((await s.downloadPdf(page)).bytes.equals(s.nativePdf(join(folder, name))), name);
        await s.follow(page, "Library");
      }
    }));

test("a stranger's zine runs no script, fetches nothing and reads no other zine", () =>
  s.inStudio(async (page) => {
    await s.openInn(page);
    await s.follow(page, "Library");
    const html = "<img src=x onerror=alert(1)></script><script>alert(2)</script>";
    const zine = (text) =>
      `---\ntitle: "${html}"\nparams: {p: {default: "${html}"}}\n---\n${text}\n`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" onload="alert(3)"><script>alert(4)</script><image href="other.png"/></svg>`;
    const text = `${html}\n\n[go](javascript:alert(5)) ![a](a.svg) {{T}}\n\n## T\n\n- ${html} one\n- two`;
    await s.openFiles(page, { "z.zip": zipOf({ "zine.md": zine(text), "a.svg": svg }) });
    await s.settled(page);
    for (const name of ["Odds", "a.svg"]) await s.press(page, name);
    await page.locator(".file-view img").waitFor();
    await s.follow(page, "Prepare");
    await page.locator(".spot").first().press("Enter");
    await page.locator(".rows").waitFor();
    // With a change, the worker holds a record that could be read.
    await s.press(page, "Keep");
    await s.follow(page, "Write");
    for (const path of ["../inn/inn.md", "/inn/inn.md", "../.records/instance.json"]) {
      await s.replaceText(page, zine(`{{include ${path}}}`));
      await page.locator(".note", { hasText: path }).filter({ hasText: "no such file" }).waitFor();
      assert.doesNotMatch(await s.printed(page), /The talk is of/);
    }
    await s.replaceText(page, zine("![a](../.records/instance.json)"));
    await page.locator(".note", { hasText: "outside" }).waitFor();
    assert.equal(await page.locator("#app script, #app [onerror]").count(), 0);
  }));

test("a zip that is damaged, too large or leads outside its folder is refused by cause", () =>
  s.inStudio(async (page) => {
    const withSize = (size) => {
      const zip = Buffer.from(zipOf({ "zine.md": "words ".repeat(9999) }));
      zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
      return zip;
    };
    const many = Object.fromEntries(Array.from({ length: 5001 }, (_, i) => [`${i}.md`, ""]));
    for (const [zip, cause] of [
      [zipOf(CAFE).subarray(0, 200), "could not be read"],
      [withSize(10), "could not be read"],
      [withSize(2e9), "limit of 1000 MB"],
      [zipOf(many), "limit of 5000 files"],
      [zipOf({ "../zine.md": "# Out" }), "Nothing was added"],
    ]) {
      await s.openFiles(page, { "z.zip": zip });
      await page.locator("dialog", { hasText: cause }).waitFor();
      await s.press(page, "OK");
    }
    assert.equal(await page.locator(".card.own").count(), 0);
  }));

test("a zine or link past a limit gets the core's message, with no flag in it", () =>
  s.inStudio(async (page) => {
    const base = page.url();
    for (const [query, cause] of [
      [`seed=${"s".repeat(1001)}`, /limit of 1,?000 bytes/],
      ["seed=s&set.visits=99999", /visits/i],
      ["seed=s&changes=AAAA", /damaged/],
    ]) {
      await page.goto(`${base}#/roll/pier?${query}&text=00000000`);
      await page.locator("dialog", { hasText: cause }).waitFor();
      assert.doesNotMatch(await page.locator("dialog").textContent(), /--|⟦/);
      await s.press(page, "OK");
    }
    await s.openFiles(page, { "big.md": "{{repeat 9999}}{{repeat 9999}}{{d6}}{{end}}{{end}}\n" });
    await page.locator(".note", { hasText: "over the limit" }).first().waitFor();
  }));
