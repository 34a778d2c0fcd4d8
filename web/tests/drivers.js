// Firefox and WebKit, as Debian builds them. Playwright drives only its own builds of these, so
// WebDriver does.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { Builder } from "selenium-webdriver";

/** @import { WebDriver } from "selenium-webdriver" */

/** @type {Record<string, { command: string[], capabilities: (downloads: string) => object }>} */
export const BROWSERS = {
  Firefox: {
    command: ["geckodriver"],
    capabilities: (downloads) => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: execFileSync("sh", ["-c", "realpath $(command -v firefox-esr)"], {
          encoding: "utf8",
        }).trim(),
        args: ["-headless"],
        prefs: { "browser.download.folderList": 2, "browser.download.dir": downloads },
      },
    }),
  },
  WebKit: {
    command: ["xvfb-run", "-a", "WebKitWebDriver"],
    capabilities: () => ({ browserName: "MiniBrowser" }),
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @type {(name: string, downloads: string, work: (driver: WebDriver) => Promise<void>) => Promise<void>} */
export async function inBrowser(name, downloads, work) {
  const { command, capabilities } = BROWSERS[name];
  mkdirSync(downloads, { recursive: true });
  const port = await freePort();
  const [program, ...args] = [...command, `--port=${port}`];
  const env = { ...process.env, LANGUAGE: "en", LC_ALL: "C.UTF-8" };
  const server = spawn(program, args, { env, stdio: "ignore", detached: true });
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass();
    const builder = new Builder().usingServer(address);
    const driver = await builder.withCapabilities(capabilities(downloads)).build();
    await work(driver).finally(() => driver.quit());
  } finally {
    // With its display, if it has one.
    if (server.pid) process.kill(-server.pid);
  }
}
