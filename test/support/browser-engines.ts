/**
 * WebKit, Firefox and Chromium behind one small interface. Playwright drives only its own builds of the first two, so
 * each of those has another driver: WebDriver for WebKit, and Puppeteer for Firefox.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { Builder, Key } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findChromium, findProgram, launchChromium } from './browser-launch.ts';
import { freePort } from './postgres.ts';

/** A browser with a new profile and one tab. Clicks and keys are real input, so they reach whatever is on top. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Gives the value of an expression, awaited. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  /** A line break presses Enter. */
  type(text: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export interface Viewport {
  readonly width: number;
  readonly height: number;
}

function findMiniBrowser(): string | undefined {
  const libraries = existsSync('/usr/lib') ? readdirSync('/usr/lib').map((folder) => join('/usr/lib', folder)) : [];
  return [...libraries, '/usr/libexec'].map((folder) => join(folder, 'webkit2gtk-4.1/MiniBrowser')).find(existsSync);
}

const findFirefox = (): string | undefined => findProgram('RACKFUL_FIREFOX', ['firefox-esr', 'firefox']);

/** `env` can turn features off, as `JSC_useWasmSIMD` does. */
export async function openWebKit({ width, height }: Viewport, env = {}): Promise<Tab> {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), 'rackful-webkit-'))];
  // Its toolbar would keep the window wider than a phone.
  mkdirSync(join(home, '.config/gtk-3.0'), { recursive: true });
  writeFileSync(join(home, '.config/gtk-3.0/gtk.css'), '* { min-width: 0; margin: 0; padding: 0; }');
  const screen = ['-a', '-s', '-screen 0 1400x1200x24'];
  const server = spawn('xvfb-run', [...screen, 'WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'], {
    // Drawing on the processor directly costs far less than pretending to have a graphics card.
    env: { PATH: process.env.PATH, HOME: home, LANG: 'en_GB.UTF-8', WEBKIT_DISABLE_COMPOSITING_MODE: '1', ...env },
    stdio: 'ignore',
    detached: true,
  });
  const exited = once(server, 'exit');
  const stop = (): void => void process.kill(-server.pid!);
  process.on('exit', stop);
  await waitForServer(`http://127.0.0.1:${port}`, 60_000);
  const options = { binary: findMiniBrowser(), args: ['--automation'] };
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(`http://127.0.0.1:${port}`)
    .withCapabilities({ browserName: 'MiniBrowser', 'webkitgtk:browserOptions': options })
    .build();
  const toolbar = await driver.executeScript('return outerHeight - innerHeight');
  await driver
    .manage()
    .window()
    .setRect({ width, height: height + toolbar });
  return {
    goto: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    type: (text) => driver.actions().sendKeys(text.replaceAll('\n', Key.ENTER)).perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    async close() {
      await driver.quit();
      process.off('exit', stop);
      stop();
      await exited;
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** Playwright's pages and Puppeteer's agree in all that is used here. */
function tabOf(page, browser): Tab {
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function openFirefox(viewport: Viewport): Promise<Tab> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: viewport,
    timeout: 120_000,
    // Every name leads to loopback, so its background services reach nothing outside.
    extraPrefsFirefox: { 'network.dns.forceResolve': '127.0.0.1', 'network.proxy.type': 0 },
  });
  return tabOf(await browser.newPage(), browser);
}

async function openChromium(viewport: Viewport): Promise<Tab> {
  const browser = await launchChromium();
  return tabOf(await browser.newPage({ viewport, locale: 'en-GB' }), browser);
}

export const ENGINES = [
  { name: 'WebKit', open: openWebKit, find: findMiniBrowser, needs: 'webkit2gtk-driver, xvfb and xauth' },
  { name: 'Firefox', open: openFirefox, find: findFirefox, needs: 'firefox on PATH, or named in RACKFUL_FIREFOX' },
  { name: 'Chromium', open: openChromium, find: findChromium, needs: 'chromium on PATH, or named in RACKFUL_CHROMIUM' },
];
