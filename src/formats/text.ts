import { analyse } from 'chardet';
import { InputError } from '../rules/errors.ts';
import { decoderFor } from './text-encodings.ts';

export { splitLines } from './text-lines.ts';

/**
 * Those of chardet's answers that suit a language with tiles; ASCII, which is read as Latin-1, is always among them.
 * ISO 8859-2 must be asked for, because chardet takes a table of single Latin-1 letters, such as a tile set, for it.
 */
const CANDIDATES = /^(?:UTF-(?:8|16)|ISO-8859-[15679]$|windows-125[0-46]|KOI8-R|ASCII)/;
const SAMPLE_BYTES = 8192;
const CONTEXT_BYTES = 24;
// oxlint-disable-next-line no-control-regex -- an escape is left out, because coloured output is still text
const CONTROL = /[^\P{Cc}\s\u001b\u007f-\u009f]/gu;

/** The text of a file, in the encoding named or else in the one that chardet finds. A binary file is refused. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  const decoder = decoderFor(encoding ?? analyse(sampleOf(bytes)).find(({ name }) => CANDIDATES.test(name))!.name);
  // Unless it is told that more may follow, Node 20 takes a short cut that loses œ and curly quotes.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  refuseBinary(text);
  return text;
}

/**
 * chardet takes about a second a megabyte, and only bytes beyond ASCII tell encodings apart. So it is shown those, with
 * their surroundings, repeated to a fixed size: it trusts UTF-8 fully only from the fourth such character.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  for (let at = 0, end = 0; at < bytes.length && sample.length < SAMPLE_BYTES; at++) {
    if (bytes[at] < 0x80) continue;
    sample.push(...bytes.subarray(Math.max(end, at - CONTEXT_BYTES), at + CONTEXT_BYTES));
    end = at + CONTEXT_BYTES;
  }
  return Uint8Array.from({ length: sample.length && SAMPLE_BYTES }, (_, at) => sample[at % sample.length]);
}

/** A short binary file may happen to have no zero, but about a tenth of it is control characters. */
function refuseBinary(text: string): void {
  const start = text.slice(0, 4096);
  const controls = [...start.matchAll(CONTROL)];
  const zero = text.indexOf('\0');
  if (zero < 0 && (controls.length < 8 || controls.length * 20 <= start.length)) return;
  const position = zero < 0 ? controls[0].index : zero;
  const what = zero < 0 ? 'one of many control characters' : 'a zero byte (if it is UTF-16, name that with --encoding)';
  throw new InputError('binary-file', `this is not a text file: character ${position + 1} is ${what}`, { position });
}
