import { readFileSync } from "node:fs";
import { button, column, expect, headline, playColumns, stones, test } from "./fixtures.js";

test("each column has its value in words, and the URL follows the board", async ({ page }) => {
  await page.goto("/?pos=start");
  await expect(headline(page)).toHaveText("Yellow wins in 21 moves");
  await expect(page.locator(".labels .label b.full")).toHaveText([
    "Loss",
    "Loss",
    "Draw",
    "Win",
    "Draw",
    "Loss",
    "Loss",
  ]);
  await page.keyboard.type("45454");
  await expect(page).toHaveURL("/?pos=45454");
  await expect(column(page, 4)).toHaveAccessibleName(
    "Column 4: Yellow, Yellow, Yellow; loses in 14 moves, best; Yellow threatens row 4",
  );
  await expect(page.locator(".threat")).toHaveCount(1);
  await page.getByRole("button", { name: /\d+ more/ }).click();
  await expect(headline(page)).toHaveText("Yellow has won");
});

test("variations are kept, also over a reload", async ({ page }) => {
  await page.goto("/?pos=4453");
  await button(page, "Back").click();
  await expect(page).toHaveURL("/?pos=445");
  await playColumns(page, "66");
  await expect(page.getByRole("group", { name: "Variation" }).getByRole("button")).toHaveCount(2);
  await page.reload();
  await button(page, "Move 4: Red plays column 3.").click();
  await page.keyboard.press("ArrowDown");
  await expect(page).toHaveURL("/?pos=4456");
  await page.keyboard.press("Home");
  await page.keyboard.press("End");
  await expect(page).toHaveURL("/?pos=44566");
  await button(page, "Delete move").click();
  await expect(button(page, "Forward")).toBeDisabled();
});

test("a slow position streams what is known, and leaving it ends the search", async ({ page }) => {
  await page.goto("/?pos=ffgg&size=12x9");
  await expect(headline(page)).toHaveText("Yellow wins in 2 moves");
  await expect(column(page, 1)).toHaveAccessibleName(/not known/);
  const ended = page.waitForEvent("requestfailed", (request) => request.url().includes("analysis"));
  await button(page, "To the start").click();
  await ended;
  await expect(headline(page)).toHaveText("Solving…");
});

test("moves and pictures are exported", async ({ page }) => {
  await page.goto("/?pos=ddec");
  await button(page, "Export").click();
  await expect(page.getByRole("textbox", { name: "Moves" })).toHaveValue("4453");
  for (const [format, start] of [
    ["PNG", /^.PNG/],
    ["SVG", /^<svg xmlns/],
  ]) {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(page, `Picture (${format})`).click(),
    ]);
    expect(readFileSync(await file.path(), "latin1")).toMatch(start);
  }
});

test.describe(() => {
  test.use({ refusals: 1 });

  test("any notation can be pasted, and a wrong one is explained", async ({ page }) => {
    await page.goto("/?pos=start");
    for (const [text, address] of [
      ["https://connect4.gamesolver.org/en/?pos=445", "/?pos=445"],
      ["1. d1 d2\r\n2. e1 c1", "/?pos=4453"],
      ["12121212"],
    ]) {
      await button(page, "Paste").click();
      await page.getByRole("textbox").fill(text);
      await page.keyboard.press("Enter");
      if (address) await expect(page).toHaveURL(address);
    }
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
      "Move 8 comes after the game ended",
    );
  });

  test("a board can be set up, and the server judges it", async ({ page }) => {
    await page.goto("/?pos=start");
    await button(page, "Set up").click();
    await button(page, "Column 4, row 2: empty").click();
    await button(page, "Use this board").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
      "has an empty cell below it",
    );
    await page.getByRole("radio", { name: "Red (O)" }).check();
    await button(page, "Column 4, row 1: empty").click();
    await button(page, "Use this board").click();
    await expect(column(page, 4)).toHaveAccessibleName(
      /^Column 4: Red, Yellow; (wins|loses|draws)/,
    );
    await page.reload();
    await expect(stones(page)).toHaveCount(2);
  });

  test("a link with a wrong position says why", async ({ page }) => {
    await page.goto("/?pos=<b>9</b>");
    await expect(page.getByRole("alert")).toContainText("<b>");
  });
});
