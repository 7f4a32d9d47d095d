// Drives the packaged extension in code-server under Chromium.
//
// ARK_CODE_SERVER is the folder that code-server is installed in. ARK_SCREENSHOT, if set, is where a picture of
// the IR preview goes: that is how docs/preview.png is made.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "ark-vscode-"));
const home = process.env.ARK_CODE_SERVER;
const node = join(home, "bin/node");
const codeServer = [
  join(home, "share/code-server/out/node/entry.js"),
  ...["user-data-dir", "extensions-dir", "config"].map((option) => `--${option}=${join(scratch, option)}`),
];
const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.colorTheme": "Default Dark Modern",
  "chat.disableAIFeatures": true,
  "typescript.validate.enable": false,
  "typescript.suggest.enabled": false,
  "editor.wordBasedSuggestions": "off",
  "editor.minimap.enabled": false,
  "files.autoSave": "off",
  "terminal.integrated.gpuAcceleration": "off",
};
const PATIENCE = 45_000;
// The workbench redraws its lists and toasts when it likes, so a click or a key can be lost. Each lost attempt is reported.
const ATTEMPTS = 3;

let server, browser, address;

before(async () => {
  mkdirSync(join(scratch, "user-data-dir/User"), { recursive: true });
  writeFileSync(join(scratch, "user-data-dir/User/settings.json"), JSON.stringify(SETTINGS));
  execFileSync(node, [...codeServer, "--install-extension", here("../ark-lsp.vsix")]);
  const flags = ["--auth=none", "--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check"];
  const env = { ...process.env, XDG_CACHE_HOME: join(scratch, "cache"), EXTENSIONS_GALLERY: "{}" };
  server = spawn(node, [...codeServer, ...flags, "--disable-workspace-trust"], { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  for await (const line of createInterface(server.stdout)) {
    address = /listening on (http:\S+)/.exec(line)?.[1];
    if (address) break;
  }
  server.stdout.resume();
  browser = await chromium.launch({ executablePath: execFileSync("sh", ["-c", "command -v chromium"]).toString().trim() });
});

after(async () => {
  await browser?.close();
  if (server) process.kill(-server.pid, "SIGKILL");
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

/** What a person can do in one window. */
async function openWindow(page, folder) {
  page.setDefaultTimeout(PATIENCE);
  await page.goto(`${address}?folder=${encodeURIComponent(folder)}`);
  await page.locator(".explorer-folders-view .monaco-list-row").first().waitFor();

  const pick = async (text, label = text) => {
    const input = page.locator(".quick-input-widget input");
    await input.fill(text);
    await page.locator(".quick-input-list .monaco-list-row", { hasText: label }).first().click();
  };
  const palette = async (text, label) => {
    await page.keyboard.press("F1");
    await pick(text, label);
  };
  return {
    page,
    pick,
    open: (file) => palette(file, file),
    command: (title) => palette(`>${title}`, title),
    async goTo(line, column) {
      await page.keyboard.press("F1");
      await page.locator(".quick-input-widget input").fill(`:${line}:${column}`);
      await page.locator(".quick-input-list .monaco-list-row", { hasText: `line ${line}` }).first().waitFor();
      await page.keyboard.press("Enter");
    },
    sees: (selector, hasText) => page.locator(selector, { hasText }).first().waitFor(),
  };
}

async function editAndBuild({ page, pick, open, command, goTo, sees }, folder, file) {
  const lines = readFileSync(join(folder, file), "utf8").split("\n");
  const goAfter = (text) => {
    const index = lines.findIndex((line) => line.includes(text));
    return goTo(index + 1, lines[index].indexOf(text) + text.length + 1);
  };
  await open(file);
  await sees(".view-lines", "scale");

  // Cutting a member's name short is an error, and completing it clears that.
  await goAfter("tile.area");
  for (let letter = 0; letter < 2; letter++) await page.keyboard.press("Backspace");
  await sees(".squiggly-error");
  await page.keyboard.press("Control+Space");
  await sees(".suggest-widget .monaco-list-row", "area");
  await page.keyboard.press("Enter");
  await page.locator(".squiggly-error").waitFor({ state: "detached" });

  const preview = '.monaco-editor[data-uri^="ark-ir"] .view-lines';
  await goAfter("value * 123");
  await command("Ark: Show IR");
  await sees(preview, /123\b/);
  await page.keyboard.type("45");
  await sees(preview, "12345");
  if (process.env.ARK_SCREENSHOT && file === "main.ts") await page.screenshot({ path: process.env.ARK_SCREENSHOT });
  await command("Ark: Pick Assembly Target");
  await pick("aarch64");
  await sees(preview, "x29");

  const executable = join(folder, "build/main");
  for (const target of ["aarch64", "x86_64"]) {
    rmSync(executable, { force: true });
    await command("Ark: Build for Target");
    await pick(target);
    for (let waited = 0; waited < PATIENCE && !existsSync(executable); waited += 100) await page.waitForTimeout(100);
    assert.equal(execFileSync(`qemu-${target}`, ["-cpu", "max", executable]).toString(), "scaled 111105\n");
  }
  await command("Ark: Run");
  await sees(".xterm-rows", "scaled 111105");

  await command("Ark: Show What a Pass Changed");
  await pick("ssa");
  await sees(".monaco-diff-editor .view-lines", "12345");
  await command("Ark: Show Function Graph");
  await sees(".tab", "Function Graph");
}

for (const [language, file] of [["ts", "main.ts"], ["java", "Main.java"]]) {
  test(`edits, previews, builds and runs ${file}`, async (context) => {
    for (let attempt = 1; ; attempt++) {
      const folder = join(scratch, `my ${language} project ${attempt}`);
      cpSync(here(`../../../test-fixtures/editing/${language}`), folder, { recursive: true });
      const page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
      try {
        return await editAndBuild(await openWindow(page, folder), folder, file);
      } catch (error) {
        const notifications = await page.locator(".notification-list-item-message").allTextContents();
        context.diagnostic(`attempt ${attempt}: ${error.stack}; notifications: ${JSON.stringify(notifications)}`);
        if (attempt === ATTEMPTS) throw error;
      } finally {
        await page.close();
      }
    }
  });
}
