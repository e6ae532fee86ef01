/** Chromium and the built server, for the browser tests and the benchmarks alike. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';

/** A name that the browser takes to loopback but does not trust as it does localhost: a stand-in for a home network. */
export const PLAIN_HOST = 'rackful.test';

export const DEVICES = {
  phone: { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
} satisfies Record<string, BrowserContextOptions>;

export const NO_CHROMIUM = 'no Chromium was found: put chromium on PATH or name the program in RACKFUL_CHROMIUM';

/** The program that a variable names, or else the first of `names` on PATH. */
export function findProgram(variable: string, names: readonly string[]): string | undefined {
  const { [variable]: named, PATH = '' } = process.env;
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (named ? [named] : onPath).find((path) => existsSync(path));
}

/** The headless shell draws no window for each visitor and takes a fifth less time, but it lacks notifications. */
export function findChromium(whole = false): string | undefined {
  const names = [
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'chrome.exe',
  ];
  return findProgram('RACKFUL_CHROMIUM', names.slice(Number(whole)));
}

export function launchChromium({ flags = [], whole }: { flags?: string[]; whole?: boolean } = {}): Promise<Browser> {
  const executablePath = findChromium(whole);
  if (!executablePath) throw new Error(NO_CHROMIUM);
  return chromium.launch({
    executablePath,
    args: [
      ...flags,
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      // Drawing on the processor directly costs far less than pretending to have a graphics card.
      '--disable-gpu',
      '--disable-software-rasterizer',
      '--no-first-run',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
    ],
  });
}

const BUILT_COMMAND = fileURLToPath(new URL('../../dist/bin/rackful.js', import.meta.url));

export interface RunningServer {
  /** With no slash at the end. */
  readonly url: string;
  stop(): Promise<void>;
}

/** Runs the built `rackful serve` on a free loopback port. */
export async function startServer(env: Record<string, string> = {}, command = BUILT_COMMAND): Promise<RunningServer> {
  const child = spawn(process.execPath, [command, 'serve', '--host', '127.0.0.1'], {
    env: { ...process.env, PORT: '0', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/[^/]+/.exec(line)?.[0];
    if (!url) continue;
    child.stdout.resume();
    return {
      url,
      async stop() {
        child.kill();
        await exited;
      },
    };
  }
  throw new Error('the server stopped before it gave its address');
}
