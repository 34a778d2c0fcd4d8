import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const onPath = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  fullyParallel: true,
  workers: "100%",
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: { launchOptions: { executablePath: process.env.CHROMIUM ?? onPath() }, locale: "en-GB" },
  projects: [
    // The binary's own servers.
    { name: "serve", testIgnore: "*.static.spec.js" },
    // The built site, behind a plain file server.
    { name: "static", testIgnore: ["*.serve.spec.js", "pzpr.spec.js"] },
    // The player again, with that server stopped after one visit.
    {
      name: "offline",
      testIgnore: [
        "**/tests/studio/**",
        "*.{serve,static}.spec.js",
        "{access,browsers,embed,inputs,pzpr,touch}.spec.js",
      ],
    },
  ],
});
