/** A quick tunnel: Cloudflare's `cloudflared` gives a local port a public HTTPS address, with no account. */
import { spawn, spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { parseTarGzip } from 'nanotar';
import { InputError, printable } from '../rules/errors.ts';
import { homePath, writeAtomically } from './files.ts';

const RELEASES = 'https://github.com/cloudflare/cloudflared/releases/latest/download';
/** By Node's names for the platform and the processor. */
const RELEASE_FILES: Readonly<Record<string, string>> = {
  'linux x64': 'cloudflared-linux-amd64',
  'linux arm64': 'cloudflared-linux-arm64',
  'linux arm': 'cloudflared-linux-arm',
  'darwin x64': 'cloudflared-darwin-amd64.tgz',
  'darwin arm64': 'cloudflared-darwin-arm64.tgz',
  'win32 x64': 'cloudflared-windows-amd64.exe',
};
const DOWNLOAD_MS = 600_000;
const CONNECT_MS = 60_000;
/** Its errors name api.trycloudflare.com, which is no tunnel. */
const ADDRESS = /https:\/\/(?!api\.)[a-z\d-]+\.trycloudflare\.com/;
const CONNECTED = /Registered tunnel connection|Connection \S+ registered/;

const downloadedPath = (): string => homePath('bin', process.platform === 'win32' ? 'cloudflared.exe' : 'cloudflared');
const runs = (program: string): boolean => spawnSync(program, ['--version'], { stdio: 'ignore' }).status === 0;

/** The one on the PATH, or else the one that was downloaded. */
export const findCloudflared = (): string | undefined => ['cloudflared', downloadedPath()].find(runs);

/** Where this computer's build is published, if there is one. */
export function cloudflaredUrl(): string | undefined {
  const file = RELEASE_FILES[`${process.platform} ${process.arch}`];
  return file && `${process.env.RACKFUL_CLOUDFLARED_MIRROR || RELEASES}/${file}`;
}

async function fetchProgram(url: string): Promise<Uint8Array> {
  const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
  if (!response.ok) throw new Error(`the answer was ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (!url.endsWith('.tgz')) return bytes;
  const program = (await parseTarGzip(bytes)).find(({ name }) => name.endsWith('cloudflared'))?.data;
  if (!program) throw new Error('the archive does not hold it');
  return program;
}

/** Gives the program's path. */
export async function downloadCloudflared(url: string): Promise<string> {
  const failure = (cause: string): InputError =>
    new InputError('no-tunnel', `cannot download ${printable(url)}: ${printable(cause)}. Install cloudflared yourself`);
  const program = await fetchProgram(url).catch((error: Error) => {
    throw failure(error.cause instanceof Error ? error.cause.message : error.message);
  });
  const path = downloadedPath();
  writeAtomically(path, program);
  chmodSync(path, 0o755);
  if (!runs(path)) throw failure('what came does not run');
  return path;
}

export interface Tunnel {
  /** An origin. */
  readonly url: string;
  stop(): void;
}

/** Settles once the tunnel has an address and is connected. `onLost` is told why, if it later ends by itself. */
export function startTunnel(program: string, target: string, onLost: (cause: string) => void): Promise<Tunnel> {
  const child = spawn(program, ['tunnel', '--no-autoupdate', '--url', target], { stdio: ['ignore', 'ignore', 'pipe'] });
  const stop = (): void => void child.kill();
  process.on('exit', stop);
  return new Promise((resolve, reject) => {
    let url: string | undefined;
    let said = 'it said nothing';
    let onEnd = (cause: string): void => reject(new InputError('no-tunnel', `the tunnel did not start: ${cause}`));
    const timer = setTimeout(stop, CONNECT_MS);
    createInterface(child.stderr).on('line', (line) => {
      if (line.trim()) said = printable(line).slice(0, 300);
      url ??= ADDRESS.exec(line)?.[0];
      if (url === undefined || !CONNECTED.test(line)) return;
      clearTimeout(timer);
      onEnd = (cause) => (child.killed ? undefined : onLost(cause));
      resolve({ url, stop });
    });
    child.on('error', (error) => (said = error.message));
    child.on('close', () => {
      clearTimeout(timer);
      onEnd(child.killed ? `it had no connection after ${CONNECT_MS / 1000} s (${said})` : said);
    });
  });
}
