import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import type { Step } from '../step.ts';

const OUTPUT = 'src/engine/kernel.generated.ts';

/** The module is embedded in source, so that Node, a Worker and any bundler load it alike, with no file to find. */
export const step: Step = {
  inputs: ['src/kernel'],
  outputs: [OUTPUT],
  async run() {
    const flags = '-O3 --noAssert --runtime stub --enable simd --use abort= --debug --outFile kernel.wasm';
    let binary = '';
    const { error } = await asc.main(['src/kernel/index.ts', ...flags.split(' ')], {
      stderr: process.stderr,
      writeFile(_name, contents) {
        binary = Buffer.from(contents).toString('base64');
      },
    });
    if (error) throw error;
    writeFileSync(OUTPUT, `export const KERNEL_BASE64: string = '${binary}';\n`);
  },
};
