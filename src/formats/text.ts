import { InputError } from '../rules/errors.ts';
import type { TileSet } from '../rules/tile-set.ts';

const ESCAPE = 27;
const LATIN_1 = 'windows-1252';
const CODE_PAGES = [
  LATIN_1,
  'iso-8859-2',
  'koi8-r',
  ...[1250, 1251, 1253, 1254, 1256].map((page) => `windows-${page}`),
];

/**
 * Decodes a text file as people really save it: UTF-8 or UTF-16, with or without a byte order mark, and failing those
 * Latin-1, or the older code page that best suits `tileSet`. A binary file is refused.
 */
export function decodeText(bytes: Uint8Array, tileSet?: TileSet): string {
  const text = decode(bytes, tileSet);
  const zero = text.indexOf('\0');
  const position = zero < 0 ? startOfNoise(text) : zero;
  if (position < 0) return text;
  const what = zero < 0 ? 'one of many control characters' : 'a zero byte';
  throw new InputError('binary-file', `this is not a text file: character ${position + 1} is ${what}`, { position });
}

/** A short binary file may happen to have no zero, but about a tenth of it is control characters. */
function startOfNoise(text: string): number {
  const sample = text.slice(0, 4096);
  const controls: number[] = [];
  for (let at = 0; at < sample.length; at++) {
    const code = sample.charCodeAt(at);
    if (code < 32 && code !== ESCAPE && !/\s/.test(sample[at])) controls.push(at);
  }
  return controls.length >= 8 && controls.length * 20 > sample.length ? controls[0] : -1;
}

function decode(bytes: Uint8Array, tileSet: TileSet | undefined): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    if (hasMark) return new TextDecoder('utf-8').decode(bytes);
    return decodeAs(tileSet ? likeliestCodePage(bytes, tileSet) : LATIN_1, bytes);
  }
}

/** Unless it is told that more may follow, Node 20 takes a short cut that loses œ and curly quotes. */
function decodeAs(codePage: string, bytes: Uint8Array): string {
  return new TextDecoder(codePage).decode(bytes, { stream: true });
}

/** A bag follows its language's letter frequencies, so the right code page is the one that yields the commonest tiles. */
function likeliestCodePage(bytes: Uint8Array, { tiles }: TileSet): string {
  const sample = bytes.subarray(0, 1 << 20).filter((byte) => byte >= 0x80);
  const weights = new Map(tiles.flatMap(({ label, lower, count }) => [label, lower].map((text) => [text, count + 1])));
  const fits = CODE_PAGES.map((page) =>
    Array.from(decodeAs(page, sample)).reduce((sum, character) => sum + (weights.get(character) ?? 0), 0),
  );
  return CODE_PAGES[fits.indexOf(Math.max(...fits))];
}

/** With no mark, UTF-16 shows in its line breaks and Latin letters, whose zero bytes all fall on one side. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 4096);
  const zeros = [0, 0];
  sample.forEach((byte, index) => (zeros[index & 1] += byte === 0 ? 1 : 0));
  if (Math.max(...zeros) <= sample.length / 40 || Math.min(...zeros) > Math.max(...zeros) / 20) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** Lines, whichever system's breaks part them. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}
