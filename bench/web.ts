/**
 * The web app's figures, in Chromium against the built server: what it downloads, how fast the kernel runs in a Worker,
 * and its longest tasks with the CPU slowed. Build first.
 *
 *     npx tsx bench/web.ts [--busy] [downloads] [kernel] [tasks]
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { launchChromium, startServer } from '../test/support/browser-launch.ts';
import { measureDownloads } from './web/downloads.ts';
import { measureKernel } from './web/kernel-rate.ts';
import { measureTasks } from './web/long-tasks.ts';

const { values, positionals: asked } = parseArgs({ options: { busy: { type: 'boolean' } }, allowPositionals: true });
const scratch = mkdtempSync(join(tmpdir(), 'rackful-bench-'));
const server = await startServer({ RACKFUL_HOME: join(scratch, 'home') });
const browser = await launchChromium();
const parts = {
  downloads: () => measureDownloads(browser, server.url),
  kernel: () => measureKernel(browser, join(scratch, 'site')),
  tasks: () => measureTasks(browser, server.url, values.busy === true),
};
try {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`);
  for (const [name, measure] of Object.entries(parts)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    console.log(`\n${name} (load average ${loadavg()[0].toFixed(1)})`);
    console.table(await measure());
  }
} finally {
  await browser.close();
  await server.stop();
  rmSync(scratch, { recursive: true });
}
