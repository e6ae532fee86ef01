/**
 * The container format of Rackful's lexicon files. A block is a 16-byte header (a four-letter tag, a version, the length of the
 * content and its checksum, little-endian) and then the content, padded to four bytes.
 */
import { errorMaker, InputError } from '../rules/errors.ts';

export const HEADER_BYTES = 16;
const VERSION = 1;

const padded = (length: number): number => Math.ceil(length / 4) * 4;

export const damaged = errorMaker('damaged-lexicon', 'the compiled list is damaged: ');

export function hasTag(bytes: Uint8Array, tag: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, tag.length)) === tag;
}

/** The bytes as 32-bit cells, without copying them if they are aligned. */
export function cellsOf(bytes: Uint8Array): Uint32Array {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  return new Uint32Array(aligned.buffer, aligned.byteOffset, aligned.length >>> 2);
}

export function bytesOf(cells: Uint32Array): Uint8Array {
  return new Uint8Array(cells.buffer, cells.byteOffset, cells.byteLength);
}

/** Each step can be undone, so a change to any one cell always shows. It takes a cell at a time because start-up waits for it. */
function checksum(cells: Uint32Array, length: number): number {
  let sum = length | 0;
  for (let at = 0; at < cells.length; at++) sum = Math.imul(((sum << 13) | (sum >>> 19)) ^ cells[at], 0x2c1b3c6d);
  return sum >>> 0;
}

export function writeBlocks(blocks: readonly (readonly [tag: string, content: Uint8Array])[]): Uint8Array {
  const bytes = new Uint8Array(blocks.reduce((sum, [, content]) => sum + HEADER_BYTES + padded(content.length), 0));
  let at = 0;
  for (const [tag, content] of blocks) {
    const start = at + HEADER_BYTES;
    const end = start + padded(content.length);
    bytes.set(new TextEncoder().encode(tag), at);
    bytes.set(content, start);
    const sum = checksum(cellsOf(bytes.subarray(start, end)), content.length);
    cellsOf(bytes.subarray(at + 4, start)).set([VERSION, content.length, sum]);
    at = end;
  }
  return bytes;
}

/** Gives up to `length` bytes from `offset`, so that a file need not be read past the blocks that are wanted. */
export type ByteSource = (offset: number, length: number) => Uint8Array;

export class BlockReader {
  private readonly source: ByteSource;
  private offset = 0;

  constructor(source: ByteSource | Uint8Array) {
    this.source = typeof source === 'function' ? source : (offset, length) => source.subarray(offset, offset + length);
  }

  /** The content of the next block, which must have this tag. */
  next(tag: string): Uint8Array {
    const header = this.take(HEADER_BYTES);
    if (!hasTag(header, tag)) throw damaged('it does not begin as it should');
    const [, version, length, sum] = cellsOf(header);
    if (version !== VERSION) {
      const message = `the compiled list is damaged, or comes from a later release (its format is ${version}, not ${VERSION})`;
      throw new InputError('unknown-lexicon-version', message, { version });
    }
    const content = this.take(padded(length));
    if (checksum(cellsOf(content), length) !== sum) throw damaged('its checksum is wrong');
    return content.subarray(0, length);
  }

  private take(length: number): Uint8Array {
    const bytes = this.source(this.offset, length);
    if (bytes.length < length) throw damaged('it is cut short');
    this.offset += length;
    return bytes;
  }
}

export const jsonBytes = (value: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(value));

/** The block's checksum has shown that these are the bytes that `jsonBytes` wrote. */
export const jsonOf = <T>(bytes: Uint8Array): T => JSON.parse(new TextDecoder().decode(bytes)) as T;
