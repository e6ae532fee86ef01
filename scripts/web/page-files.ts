import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Feature } from '../../src/web/lib/feature-types.ts';

/** The path of every page that a feature declares. */
export async function pagePaths(): Promise<string[]> {
  const paths: string[] = [];
  for (const folder of readdirSync('src/web')) {
    const file = resolve('src/web', folder, 'feature.ts');
    if (!existsSync(file)) continue;
    const { feature } = (await import(pathToFileURL(file).href)) as { feature: Feature };
    paths.push(...feature.pages.map(({ path }) => path));
  }
  return paths;
}

/**
 * Writes `PATH/index.html` for every page with a fixed path, so that a static host needs no rewrite rule. Most hosts
 * add a slash to `/words` before they answer with that file; the script corrects the base on those that do not.
 */
export function writePageFiles(folder: string, pages: readonly string[]): void {
  const shell = readFileSync(join(folder, 'index.html'), 'utf8');
  for (const path of pages.filter((page) => /^[\w/-]+$/.test(page))) {
    const up = '../'.repeat(path.split('/').length);
    const correction = `if (!/\\/(index\\.html)?$/.test(location.pathname)) document.querySelector('base').href = './${up.slice(3)}'`;
    mkdirSync(join(folder, path), { recursive: true });
    writeFileSync(
      join(folder, path, 'index.html'),
      shell.replace(/<base [^>]*>/, () => `<base href="${up}" /><script>${correction}</script>`),
    );
  }
}
