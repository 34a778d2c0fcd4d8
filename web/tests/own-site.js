// A test with a static site of its own to change.

import { staticHost } from "./hosts.js";
import { test as playerTest } from "./player.js";
import { Publisher } from "./sites.js";

/** @import { Fixtures, Page } from "@playwright/test" */
/** @typedef {{ url: string, close: () => void }} Host */
/** @typedef {Awaited<ReturnType<typeof staticHost>> & { publisher: Publisher, folder: string }} Own */

/** @type {Fixtures<{ own: Own }, {}, { host: Host }>} */
const fixtures = {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  own: async ({}, use) => {
    const publisher = new Publisher();
    const folder = publisher.export();
    const host = await staticHost(folder);
    await use({ publisher, folder, ...host });
    host.close();
    publisher.close();
  },
  host: ({ own }, use) => use(own),
};
export const test = playerTest.extend(fixtures);

export const isKept = (/** @type {Page} */ page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
