import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'tsdown';
import type { Step } from '../step.ts';

const DATA_FOLDER = 'src/library/data';
const BROWSER_DATA = [
  'english.words',
  'spanish.words',
  'models/english.leaves',
  'models/english.network',
  'models/spanish.leaves',
];

function writeDataModules(): void {
  rmSync(DATA_FOLDER, { recursive: true, force: true });
  mkdirSync(DATA_FOLDER);
  const entries = BROWSER_DATA.map((path) => {
    const file = `${path.replace(/\W/g, '-')}.generated.ts`;
    writeFileSync(
      `${DATA_FOLDER}/${file}`,
      `export default '${readFileSync(`dist/data/${path}`, 'base64')}' as string;\n`,
    );
    return `'${path}': () => import('./${file}')`;
  });
  const type = 'Readonly<Record<string, () => Promise<{ default: string }>>>';
  writeFileSync(`${DATA_FOLDER}/index.generated.ts`, `export const DATA: ${type} = { ${entries.join(', ')} };\n`);
}

export const step: Step = {
  needs: ['kernel', 'lexicons', 'models'],
  inputs: [
    ...['rules', 'lexicon', 'formats', 'engine', 'node'].map((layer) => `src/${layer}`),
    ...readdirSync('src/library').flatMap((file) => (file.endsWith('.ts') ? [`src/library/${file}`] : [])),
  ],
  outputs: ['dist/lib/node.js', 'dist/lib/node.d.ts', 'dist/browser/browser.js', `${DATA_FOLDER}/index.generated.ts`],
  async run() {
    writeDataModules();
    const shared = {
      config: false,
      fixedExtension: false,
      logLevel: 'warn',
      checks: { pluginTimings: false },
    } as const;
    // Both entries export the same types, so those of one serve.
    await build({
      ...shared,
      entry: ['src/library/node.ts'],
      outDir: 'dist/lib',
      dts: true,
      tsconfig: 'src/library/tsconfig.json',
    });
    await build({
      ...shared,
      entry: ['src/library/browser.ts'],
      outDir: 'dist/browser',
      dts: false,
      platform: 'browser',
    });
  },
};
