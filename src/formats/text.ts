import { InputError } from '../rules/errors.ts';

const ESCAPE = 27;

/**
 * Decodes a text file as people really save it: UTF-8 or UTF-16, with or without a byte order mark, and failing those
 * Latin-1. A binary file is refused.
 */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes);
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

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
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
