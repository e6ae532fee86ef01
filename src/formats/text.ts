import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';
import { InputError } from '../rules/errors.ts';
import { decoderFor } from './text-encodings.ts';

export { splitLines } from './text-lines.ts';

/** A tile set or a player's name is too little to tell code pages apart by, so the others must be named. */
const DETECTION = { includeEncodings: ['utf-8', 'cp1252'], maxBytes: Number.MAX_SAFE_INTEGER };

/** The text of a file, in the encoding of its byte order mark, the one named, or the one detected. A binary file is refused. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  const name = encoding === undefined ? chardet.detect(bytes, DETECTION).encoding : decoderFor(encoding).encoding;
  const text = legacyHookDecode(bytes, name ?? undefined);
  const zero = text.indexOf('\0');
  // oxlint-disable-next-line no-control-regex -- a short binary file may have no zero, but has these
  const position = zero < 0 ? text.slice(0, 4096).search(/[\x01-\x08]{2}/) : zero;
  if (position < 0) return text;
  const what = zero < 0 ? 'a control character' : 'a zero byte (if it is UTF-16, name that with --encoding)';
  throw new InputError('binary-file', `this is not a text file: character ${position + 1} is ${what}`, { position });
}
