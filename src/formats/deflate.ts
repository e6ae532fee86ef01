/** Compression inside a block, apart from the container format so that opening a compiled list need not load it. */
import { deflateSync, inflateSync } from 'fflate';
import { damaged } from './blocks.ts';

export function deflated(bytes: Uint8Array): Uint8Array {
  return deflateSync(bytes, { level: 9, mem: 10 });
}

export function inflated(bytes: Uint8Array): Uint8Array {
  try {
    return inflateSync(bytes);
  } catch {
    throw damaged('it cannot be decompressed');
  }
}
