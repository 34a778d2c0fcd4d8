import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync } from "node:fs";
import { BINARY } from "../hosts.js";
import { SEED, Studio, expect, test } from "./studio.js";

test("the address in the browser's command line works once, and is not the secret", async ({
  page,
  home,
}) => {
  test.skip(process.platform !== "linux", "Other systems do not start a browser with xdg-open.");
  home.write({ "book.yaml": SEED, "xdg-open": '#!/bin/sh\necho "$1" >part && mv part given\n' });
  chmodSync(`${home.path}/xdg-open`, 0o755);
  const env = { ...process.env, PATH: `${home.path}:${process.env.PATH}` };
  const server = spawn(BINARY, ["studio", "book.yaml"], { cwd: home.path, env });
  try {
    const printed = String(await once(server.stdout, "data")).trim();
    await expect.poll(() => existsSync(`${home.path}/given`)).toBe(true);
    const given = home.text("given").trim();
    expect(given).not.toContain(new URL(printed).pathname.split("/")[1]);
    await page.goto(given);
    await new Studio(page, printed).idle();
    expect(page.url()).toBe(printed);
    expect((await fetch(given)).status).toBe(403);
  } finally {
    server.kill();
  }
});
