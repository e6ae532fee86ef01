/** Redraws the installed app's icons from the logo. Run it with tsx when the logo changes; it needs Chromium. */
import { readFileSync } from 'node:fs';
import { launchChromium } from '../../test/support/browser-launch.ts';

const logo = readFileSync('src/web/ui/logo.svg', 'utf8');
const ground = /fill="(#\w+)"/.exec(logo)?.[1];

/** A phone cuts a maskable icon to a shape of its own, so that one fills its square and keeps clear of the edge. */
const ICONS = [
  { name: 'icon-192', size: 192, style: 'margin: 0' },
  { name: 'icon-512', size: 512, style: 'margin: 0' },
  { name: 'icon-maskable', size: 512, style: `margin: 14%; background: ${ground}` },
];

const browser = await launchChromium();
for (const { name, size, style } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="${style}">${logo}</body>`);
  await page.screenshot({ path: `src/web/public/${name}.png`, omitBackground: true });
}
await browser.close();
