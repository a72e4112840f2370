/* global DataTransfer, File, ClipboardEvent */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as s from "./studio.js";

const xmlFiles = (folder) => readdirSync(folder).filter((name) => name.endsWith(".xml"));
const sourceText = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

test("every bundled form and look is offered", () =>
  s.inStudio(async (page) => {
    await s.openInn(page);
    for (const [name, folder] of [
      ["Form", "templates"],
      ["Look", "templates/themes"],
    ]) {
      const offered = await page
        .getByRole("group", { name, exact: true })
        .locator("label")
        .evaluateAll((labels) => labels.map((label) => `${label.dataset.value}.xml`));
      assert.deepEqual(offered.sort(), xmlFiles(folder));
    }
  }));

test("saving ink shows on the page, and gives the command line's file", () =>
  s.inStudio(async (page) => {
    const source = await s.openInn(page, { "inn.md": `---\nbackground: "#fed"\n---\n${s.INN}` });
    const corner = async () => {
      await s.settled(page);
      return page
        .locator(".page canvas")
        .first()
        .evaluate((canvas) => {
          const context = canvas.ownerDocument.createElement("canvas").getContext("2d");
          context.drawImage(canvas, 0, 0);
          return [...context.getImageData(3, 3, 1, 1).data];
        });
    };
    assert.deepEqual(await corner(), [255, 238, 221, 255]);
    await page.getByLabel("Save ink").check();
    assert.deepEqual(await corner(), [255, 255, 255, 255]);
    const got = await s.downloadPdf(page);
    assert.match(got.name, /\.save-ink\.pdf$/);
    assert.ok(got.bytes.equals(s.nativePdf(source, "--seed", "salt", "--save-ink")));
    await page.getByLabel("Other downloads").click();
    const web = await s.downloaded(page, () => s.press(page, "Referee's web page"));
    assert.match(web.name, /\.html$/);
  }));

test("as spreads, the first page stands alone and the next two touch", () =>
  s.inStudio(async (page) => {
    await s.openInn(page, {
      "inn.md": "# Inn\n\n{{d6}}\n\n{{page}}\n\nTwo\n\n{{page}}\n\nThree\n",
    });
    await s.press(page, "Spreads");
    await s.settled(page);
    const [first, left, right] = await Promise.all(
      [0, 1, 2].map((index) => page.locator(".page").nth(index).boundingBox()),
    );
    assert.equal(left.y, right.y);
    assert.ok(Math.abs(left.x + left.width - right.x) < 1);
    assert.equal(first.x, right.x);
    assert.deepEqual(await s.accessibilityFaults(page), []);
  }));

test("boxes, pictures' settings and the new tags are completed", () =>
  s.inStudio(async (page) => {
    await s.writeInn(page);
    for (const [typed, option, written] of [
      ["> [!card|b", "card|back", "> [!card|back]"],
      ["![a](a.png){width=9mm pl", "place=top", "![a](a.png){width=9mm place=top}"],
      ["{{own", "own credits", "{{own credits}}\n\n{{end}}"],
    ]) {
      await s.replaceText(page, "\n");
      await page.keyboard.type(typed);
      await page.getByRole("option", { name: option }).click();
      assert.equal((await sourceText(page)).trim(), written);
    }
  }));

test("a pasted picture goes into the cell at the cursor, and replaces no other", () =>
  s.inStudio(async (page) => {
    await s.writeInn(page);
    await s.replaceText(page, "| Sign |\n|---|\n|  |");
    await page.keyboard.press("ArrowLeft");
    const png = [...readFileSync("tests/browser/zine/flag.png")];
    for (const name of ["image.png", "image-2.png"]) {
      await s.editor(page).evaluate((editor, bytes) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png"));
        editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, png);
      await s.editor(page).getByText(name).waitFor();
    }
    assert.equal(
      await sourceText(page),
      "| Sign |\n|---|\n|  ![image](image.png)![image 2](image-2.png)|",
    );
  }));

for (const name of readdirSync("templates/examples")) {
  test(`a zine starts from the ${name} example, and gives the command line's PDF`, () =>
    s.inStudio(async (page) => {
      await s.press(page, name.charAt(0).toUpperCase() + name.slice(1));
      await s.follow(page, "Prepare");
      await s.settled(page);
      await s.fill(page, "Seed", "salt");
      await s.settled(page);
      const got = await s.downloadPdf(page);
      const folder = join(s.onDisk({}), got.name.replace(/-salt.*/, ""));
      s.rollpress("new", folder, "--from", name);
      assert.ok(got.bytes.equals(s.nativePdf(folder, "--seed", "salt")));
    }));
}

test("a vendor's pages show where they will be cut", () =>
  s.inStudio(async (page) => {
    await s.openInn(page, { "inn.md": `---\nauthor: Ann\n---\n${s.INN}` });
    await s.follow(page, "Publish");
    await page.getByRole("button", { name: "Print on demand" }).click();
    const trim = await page.locator(".page[data-index='1'] .trim").boundingBox();
    assert.equal(Math.round((210 * trim.width) / trim.height), 148);
  }));
