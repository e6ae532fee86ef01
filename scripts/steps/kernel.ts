import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import type { Step } from '../step.ts';

const RELEASE = 'src/engine/kernel.generated.ts';
/** With assertions and bounds checks. Only tests load it. */
const CHECKED = 'src/engine/kernel-checked.generated.ts';

/** The module is embedded in source, so that Node, a Worker and any bundler load it alike, with no file to find. */
async function compile(output: string, flags: string, edit = (source: string, _path: string) => source): Promise<void> {
  const options = `${flags} --runtime stub --enable simd --debug --outFile kernel.wasm`;
  const { error } = await asc.main(['src/kernel/index.ts', ...options.split(' ')], {
    stderr: process.stderr,
    readFile: (path) => (existsSync(path) ? edit(readFileSync(path, 'utf8'), path) : null),
    writeFile(_name, contents) {
      writeFileSync(output, `export const KERNEL_BASE64: string = '${Buffer.from(contents).toString('base64')}';\n`);
    },
  });
  if (error) throw error;
}

/** `memory.data` is a compiler built-in and cannot be wrapped, so it is replaced to learn each static table's size. */
function listStaticTables(source: string, path: string): string {
  return path.endsWith('checks.ts') ? source : source.replaceAll('memory.data(', 'checkedData(');
}

export const step: Step = {
  inputs: ['src/kernel'],
  outputs: [RELEASE, CHECKED],
  async run() {
    await compile(RELEASE, '-O3 --noAssert --use abort=');
    // Its static tables are placed at start-up, in the first 16 pages of memory.
    await compile(
      CHECKED,
      '-O0 --initialMemory 16 --use checkedData=src/kernel/core/checks/checkedData',
      listStaticTables,
    );
  },
};
