import { alphabetOf, countLeaves, type Leaves } from '../../lexicon/leaves.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { hasTag } from '../blocks.ts';
import { badLeaves, parseKlv } from '../kwg/klv.ts';
import { decodeModel, encodeModel } from './file.ts';

export const MAX_LEAVES_BYTES = 64 * 2 ** 20;
const TAG = 'RFLV';

type Header = Omit<Leaves, 'values'> & { readonly command?: string };

/** Our own form. `command` records how the values were made. */
export function encodeLeaves({ values, ...header }: Leaves, command?: string): Uint8Array {
  return encodeModel(TAG, { ...header, command } satisfies Header, values);
}

/** Reads our own form, KLV or KLV2. */
export function parseLeaves(bytes: Uint8Array, tileSet: TileSet): Leaves {
  if (!hasTag(bytes, TAG)) return parseKlv(bytes, tileSet);
  const { header, numbers } = decodeModel<Header>(bytes, TAG, 'leave values');
  const { order, additive, odds } = header;
  const alphabet = alphabetOf(tileSet);
  if (String(header.alphabet) !== String(alphabet)) {
    throw badLeaves(`they are for another alphabet than that of the ${tileSet.name} set`);
  }
  if (numbers.byteLength !== 2 * countLeaves(alphabet.length, order)) throw badLeaves('the table has the wrong size');
  return { alphabet, order, additive, odds, values: new Int16Array(numbers) };
}
