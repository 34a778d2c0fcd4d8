// Times the static site's engine for `benches/play.rs`. Each line of input is a request's name and
// body, and each line of output the microseconds that it took and its reply.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

const read = (/** @type {string} */ name) => readFileSync(join(process.argv[2], name));
const engine = await import(`data:text/javascript;base64,${read("engine.js").toString("base64")}`);
engine.initSync({ module: read("engine_bg.wasm") });
const player = new engine.Player("en", String(read("wording/en.json")));

for await (const line of createInterface({ input: process.stdin })) {
  const [name, body] = line.split("\t");
  const start = performance.now();
  const reply = player.answer(name, body);
  console.log(`${(performance.now() - start) * 1000}\t${reply}`);
}
