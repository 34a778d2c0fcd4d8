// The three-way merges alone, which need no browser.

import { expect, test } from "@playwright/test";
import { mergeLines, mergeValues } from "../../studio/three-way.js";
import { seeded } from "../sites.js";

test("changes to different lines are all kept", () => {
  const random = seeded(5);
  for (let round = 0; round < 300; round++) {
    /** @type {string[][]} The base, each side, and what they make together. */
    const [base, first, second, both] = [[], [], [], []];
    for (let line = 0; line < 8; line++) {
      const old = `key${line}: old`;
      const changed = [[old], [], [`key${line}: new`], [old, `more${line}: new`]][random(4)];
      const [changer, other] = random(2) ? [first, second] : [second, first];
      [base, other].forEach((lines) => lines.push(old));
      [changer, both].forEach((lines) => lines.push(...changed));
    }
    const [old, one, two, merged] = [base, first, second, both].map((it) => [...it, ""].join("\n"));
    expect(mergeLines(old, one, two)).toEqual({ merged, clashes: [] });
  }
});

test("a list's items keep their own changes when another is removed or moved", () => {
  const [a, b, c] = ["a", "b", "c"].map((id) => ({ id, count: "3" }));
  const more = { ...b, count: "4" };
  expect(mergeValues([a, b, c], [b, c], [a, more, c]).merged).toEqual([more, c]);
  expect(mergeValues([a, b, c], [a, more, c], [c, a, b]).merged).toEqual([c, a, more]);
  expect(mergeValues([b], [a, b], [more, c]).merged).toEqual([a, more, c]);
  expect(mergeValues([a, b], [a], [a, more])).toEqual({
    merged: [a],
    clashes: [{ path: ["id b"], second: more }],
  });
  const [one, two] = [{ text: "One" }, { text: "Two", title: "T" }];
  const edited = { ...two, text: "Two!" };
  expect(mergeValues([one, two], [two], [one, edited]).merged).toEqual([edited]);
});

test("a table that one side emptied keeps what the other put in it", () => {
  const merge = mergeValues({ cover: { art: "a" } }, {}, { cover: { art: "a", blurb: "b" } });
  expect(merge).toEqual({ merged: { cover: { blurb: "b" } }, clashes: [] });
});
