import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';
import { InputError } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { decoderFor, usualEncodings } from './encodings.ts';

/**
 * The text of a file, in the encoding of its byte order mark, the one named, or the one detected. A few words are too
 * little to tell all code pages apart by, so the detector is offered only those of `tileSet`. A binary file is refused.
 */
export function decodeText(bytes: Uint8Array, encoding?: string, tileSet?: TileSet): string {
  const detection = { includeEncodings: usualEncodings(tileSet), maxBytes: Number.MAX_SAFE_INTEGER };
  const name = encoding === undefined ? chardet.detect(bytes, detection).encoding : decoderFor(encoding).encoding;
  const text = legacyHookDecode(bytes, name?.replace('utf-16-', 'utf-16'));
  const zero = text.indexOf('\0');
  // oxlint-disable-next-line no-control-regex -- a short binary file may have no zero, but has these
  const position = zero < 0 ? text.slice(0, 4096).search(/[\x01-\x08]{2}/) : zero;
  if (position < 0) return text;
  const what = zero < 0 ? 'a control character' : 'a zero byte';
  throw new InputError('binary-file', `this is not a text file: character ${position + 1} is ${what}`, { position });
}
