/** The kernel's rates in a Worker against those in Node, in rounds that take turns so that both meet the same load. */
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { build } from 'vite';
import type { BenchResult } from '../../src/engine/bench.ts';
import { readPackageData } from '../../src/node/files.ts';
import { hostFolder } from '../../test/support/browser-host.ts';
import { runRound } from './kernel-round.ts';
import { median } from '../median.ts';

const ROUNDS = 15;
const RATES = ['staticGamesPerSecond', 'allMovesPerSecond', 'rolloutsPerSecond'] as const;

const WORKER = `import { runRound } from './round.js';
const readData = async (path) => new Uint8Array(await (await fetch('data/' + path)).arrayBuffer());
onmessage = async () => postMessage(await runRound(readData));`;

export async function measureKernel(browser: Browser, folder: string): Promise<object> {
  const lib = { entry: 'bench/web/kernel-round.ts', formats: ['es' as const], fileName: () => 'round.js' };
  await build({ configFile: false, logLevel: 'warn', build: { outDir: folder, emptyOutDir: true, lib } });
  cpSync('dist/data', join(folder, 'data'), { recursive: true });
  writeFileSync(join(folder, 'worker.js'), WORKER);
  writeFileSync(join(folder, 'index.html'), '<!doctype html>');
  const host = await hostFolder(folder);
  const page = await browser.newPage();
  await page.goto(host.url);
  const worker = await page.evaluateHandle(() => new Worker('worker.js', { type: 'module' }));

  const rounds: { node: BenchResult; web: BenchResult }[] = [];
  while (rounds.length < ROUNDS) {
    const node = await runRound(readPackageData);
    const web = await worker.evaluate(
      (running) =>
        new Promise<BenchResult>((resolve) => {
          running.onmessage = ({ data }: MessageEvent<BenchResult>) => resolve(data);
          running.postMessage(null);
        }),
    );
    if (web.signature !== node.signature) throw new Error('the Worker and Node played differently');
    rounds.push({ node, web });
  }
  await page.close();
  await host.stop();

  const rows = RATES.map((rate) => {
    const best = (side: 'node' | 'web'): number => Math.max(...rounds.map((round) => round[side][rate]));
    const ratio = median(rounds.map(({ node, web }) => web[rate] / node[rate]));
    return [rate, { 'best in Node': best('node'), 'best in a Worker': best('web'), 'median ratio': +ratio.toFixed(2) }];
  });
  return Object.fromEntries(rows) as object;
}
