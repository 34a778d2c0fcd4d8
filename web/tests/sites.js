// The player on each of its hosts, with the same daily puzzles.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BINARY, SITE } from "./hosts.js";

export const TEACHING = { code: "2/2/n3746", answer: "1324" };
/** A medium 6x6, whose first row of white cells is r2c2 to r2c4. */
export const SIX = { code: "5/5/m..m6070o.09m.07m87NdbB", answer: "24712851924531412" };
/** Every row has a block between two runs: r2c4 parts r2c3 from r2c5. */
export const TWINS = { code: "5/2/l04n06l373746", answer: "13132424" };
/** Today's daily puzzle. */
export const TODAY = { code: "2/2/n4637", answer: "1234" };
/** The daily puzzle of three days ago. */
export const EARLIER = { code: "2/2/nhggh" };

// A zone in which it is now about noon, so that no test runs over midnight.
const hoursWest = new Date().getUTCHours() - 12;
const env = { ...process.env, TZ: `NOON${hoursWest}` };
export const TIME_ZONE = `Etc/GMT${hoursWest < 0 ? "" : "+"}${hoursWest}`;

/** @type {(days: number) => string} The date there, so many days from today. */
export const day = (days) =>
  new Date(Date.now() + (24 * days - hoursWest) * 3600_000).toISOString().slice(0, 10);

/** @type {(args: string[], input?: string) => string} */
export const kakuro = (args, input) =>
  execFileSync(BINARY, args, { env, input, encoding: "utf8", stdio: "pipe" });

/** @type {(options: string) => { code: string, answer: string }} Grid text serves as its code. */
export function generated(options) {
  const code = kakuro(`generate --seed 1 ${options}`.split(" "));
  return { code, answer: JSON.parse(kakuro(["solve", "-", "--json"], code)).digits };
}

/** @type {(name: string) => string} A file as an earlier release stored it. */
export const stored = (name) => readFileSync(new URL(`stored/${name}`, import.meta.url), "utf8");

/** A temporary folder with an archive of today, three days ago, forty days ago and tomorrow. */
export class Publisher {
  folder = mkdtempSync(join(tmpdir(), "kakuro-"));
  archive = join(this.folder, "daily");
  /** @type {import("node:child_process").ChildProcess[]} */
  #servers = [];

  constructor() {
    this.publish(0, "--from", TODAY.code);
    this.publish(-3, "--from", EARLIER.code);
    for (const days of [-40, 1]) this.publish(days, "--size", "7", "--level", "easy");
  }

  /** @type {(days: number, ...how: string[]) => void} */
  publish(days, ...how) {
    kakuro(["publish", "--archive", this.archive, "--date", day(days), ...how]);
  }

  /** Starts `kakuro serve`, and gives its address. */
  async serve(/** @type {string[]} */ ...options) {
    const args = ["serve", "--port", "0", "--archive", this.archive, ...options];
    const server = spawn(BINARY, args, { env });
    this.#servers.push(server);
    return String(await once(server.stdout, "data")).trim();
  }

  /** Exports the archive into a copy of the built player, and gives that folder. */
  export() {
    const site = join(this.folder, "site");
    const filter = (/** @type {string} */ path) => path !== join(SITE, "studio");
    if (!existsSync(site)) cpSync(SITE, site, { recursive: true, filter });
    kakuro(["publish", "--archive", this.archive, "--export", site]);
    return site;
  }

  close() {
    for (const server of this.#servers) server.kill();
    rmSync(this.folder, { recursive: true });
  }
}

/** @type {(seed: number) => (count: number) => number} Park and Miller's numbers, below `count`. */
export const seeded = (seed) => (count) => (seed = (seed * 48271) % 2147483647) % count;

/** A 6x6 that needs an X-wing once the digits of `stuck` are in. */
export const EXPERT = {
  code: "5/5/lC0b0.nC0o0Jn..06l7i4gF",
  answer: "13419225639975815",
  stuck: "13000000000005015",
};
