// Long seeded runs of mouse, touch and keys. `KAKURO_STEPS` makes them longer.

import { PHONE, expect, test } from "./player.js";
import { TEACHING, generated, seeded } from "./sites.js";

/** @import { Locator } from "@playwright/test" */

const STEPS = Number(process.env.KAKURO_STEPS ?? 60);

for (const [seed, name, device] of /** @type {const} */ ([
  [7, "a desk", { hasTouch: true }],
  [11, "a phone", PHONE],
])) {
  test.describe(`on ${name}`, () => {
    test.use(device);

    test("each digit goes into the selected cell, which is in view", async ({ player, page }) => {
      test.setTimeout(90_000 + STEPS * 1000);
      const random = seeded(seed);
      const { code, answer } = generated("--size 13 --level easy");
      await player.visit({ code });
      const press = (/** @type {Locator} */ target) =>
        random(2) ? target.click({ timeout: 10_000 }) : player.tap(target);
      const enter = async () => {
        const before = [...(await player.entries())];
        const cell = await player.cells.evaluateAll((all) =>
          all.findIndex((it) => it.ariaSelected),
        );
        before[cell] = answer[cell];
        if (random(2) || (await player.hint.isVisible())) await player.press(answer[cell]);
        else await press(player.button(answer[cell]));
        await player.shows(before.join(""));
      };
      const acts = [
        enter,
        enter,
        () => player.press(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"][random(4)]),
        async () => {
          const cell = player.cells.nth(random(answer.length));
          await cell.scrollIntoViewIfNeeded();
          await press(cell);
          await expect(cell).toHaveAttribute("aria-selected", "true");
        },
        async () => {
          await press(player.button("Hint"));
          await expect(player.hint).toBeVisible();
          await player.toLastPage();
          await expect(player.selected).toBeInViewport({ ratio: 0.9 });
          await (random(2) ? enter() : press(player.button("Close the hint")));
          await expect(player.hint).toBeHidden();
        },
        () => press(player.button("Pause")).then(() => press(player.button("Resume"))),
        () => press(player.button("Larger cells")),
        () => player.press("Control+z"),
        () => player.menu("Your games").then(() => player.button("Close").click()),
      ];
      for (let step = 0; step < STEPS; step++) {
        await acts[random(acts.length)]();
        await expect(player.selected).toBeInViewport({ ratio: 0.9 });
      }
      await expect(page.locator(".settling")).toHaveCount(0);
    });
  });
}

test("a digit typed while a hint is open goes into the cell that it shows", async ({ player }) => {
  await player.visit(TEACHING);
  await player.fill("0004");
  await player.press("h");
  await player.toLastPage();
  await expect(player.selected).toHaveClass(/target/);
  await expect(player.selected).toHaveCSS("box-shadow", /rgb\(181, 125, 0\)/);
  await player.press((await player.button(/^Place/).innerText()).slice(-1));
  await expect.poll(() => player.entries()).toMatch(/^(100|030|002)4$/);
});

test("a highlighted digit that is a mistake stays red", async ({ player, page }) => {
  await player.visit(TEACHING);
  await player.press("9 c Shift+Digit9");
  await expect(page.locator(".mistake.lit")).toHaveCSS("background-color", "rgb(179, 32, 26)");
});
