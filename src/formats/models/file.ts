/** The container of a trained model: a tagged, versioned, checksummed header of JSON, then deflated numbers. */
import { deflateSync, inflateSync } from 'fflate';
import { InputError } from '../../rules/errors.ts';
import { BlockReader, jsonBytes, jsonOf, writeBlocks } from '../blocks.ts';

const MAX_NUMBER_BYTES = 128 * 2 ** 20;

type Numbers = Int8Array | Int16Array | Float32Array | Float64Array;

/** The first bytes of all the numbers come first, then the second, and so on: like bytes compress better together. */
export function encodeModel(tag: string, header: object, numbers: Numbers): Uint8Array {
  const width = numbers.BYTES_PER_ELEMENT;
  const bytes = new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);
  const planes = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) planes[(at % width) * numbers.length + Math.floor(at / width)] = bytes[at];
  return writeBlocks([
    [tag, jsonBytes({ ...header, width, count: numbers.length })],
    ['NUMS', deflateSync(planes, { level: bytes.length < 2 ** 20 ? 9 : 1 })],
  ]);
}

/** `what` names the kind of file in an error. */
export function decodeModel<Header>(
  bytes: Uint8Array,
  tag: string,
  what: string,
): { header: Header; numbers: ArrayBuffer } {
  try {
    const blocks = new BlockReader(bytes);
    const header = jsonOf<Header & { width: number; count: number }>(blocks.next(tag));
    const { width, count } = header;
    if (!(width * count <= MAX_NUMBER_BYTES)) throw new RangeError('it is too large');
    const planes = inflateSync(blocks.next('NUMS'), { out: new Uint8Array(width * count) });
    const numbers = new Uint8Array(width * count);
    for (let plane = 0; plane < width; plane++) {
      for (let index = 0; index < count; index++) numbers[index * width + plane] = planes[plane * count + index];
    }
    return { header, numbers: numbers.buffer };
  } catch (error) {
    const later = error instanceof InputError && error.code === 'unknown-lexicon-version';
    const cause = error instanceof InputError ? error.details.reason : (error as Error).message;
    const reason = later ? 'it comes from a later release' : String(cause);
    throw new InputError('damaged-model', `this file of ${what} cannot be read: ${reason}`, { what, reason });
  }
}
