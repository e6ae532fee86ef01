import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** Vite gathers the licences of the page's own scripts, but not of the font or of what only the workers use. */
const UNSEEN = ['@fontsource-variable/lexend', 'fflate', 'papaparse', 'sql.js', 'workbox-core'];

/** Completes the file of licences that Vite has written. */
export function completeLicences(path: string): void {
  const gathered = readFileSync(path, 'utf8');
  const others = UNSEEN.filter((name) => !gathered.includes(`## ${name} `)).map((name) => {
    const file = readdirSync(`node_modules/${name}`).find((entry) => /^licen[cs]e/i.test(entry));
    return `## ${name}\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`;
  });
  writeFileSync(path, [`# Rackful\n\n${readFileSync('LICENSE', 'utf8')}`, gathered, ...others].join('\n'));
}
