import { simd } from 'wasm-feature-detect';
import { InputError } from '../../rules/errors.ts';

/** Refuses a browser that cannot run the kernel: an old one, or one with WebAssembly turned off. */
export async function requireWebAssembly(): Promise<void> {
  if (typeof WebAssembly === 'object' && (await simd())) return;
  throw new InputError(
    'no-webassembly',
    'the computer player and analysis need WebAssembly with SIMD, which this browser lacks. Update to Safari 16.4, ' +
      'Firefox 121, Chrome 111 or later, and turn off Lockdown Mode for this site. The word finder and games between ' +
      'people still work',
  );
}
