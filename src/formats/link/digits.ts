/**
 * Packs small numbers, each with a range of its own, into one large number, and writes that in letters and digits alone.
 * Messengers take other characters for markup or for the end of a link.
 */
import { tooLong } from './errors.ts';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
export const BASE = DIGITS.length;
const BYTE = 256;

/** The least significant digit comes first, so zeros at the end change nothing. */
export function toDigits(value: bigint | number, length = 0): string {
  let text = '';
  for (let rest = BigInt(value); rest > 0n; rest /= BigInt(BASE)) text += DIGITS[Number(rest % BigInt(BASE))];
  return text.padEnd(length, '0');
}

export function fromDigits(text: string): bigint {
  return text.split('').reduceRight((value, digit) => value * BigInt(BASE) + BigInt(DIGITS.indexOf(digit)), 0n);
}

export class DigitWriter {
  private value = 0n;
  private scale = 1n;

  /** `value` is from 0 up to but not including `range`. */
  number(value: number, range: number): void {
    if (value < 0 || value >= range) throw tooLong();
    this.value += this.scale * BigInt(value);
    this.scale *= BigInt(range);
  }

  /** Gives its argument back, so that what depends on the flag can follow in an `if`. */
  flag(value: boolean): boolean {
    this.number(Number(value), 2);
    return value;
  }

  /** Fewer than `range` items. */
  list<T>(items: readonly T[], range: number, write: (item: T) => void): void {
    this.number(items.length, range);
    for (const item of items) write(item);
  }

  text(text: string): void {
    this.list([...new TextEncoder().encode(text)], BYTE, (byte) => this.number(byte, BYTE));
  }

  /** It costs one bit if it is the `usual` text. */
  name(text: string, usual: string): void {
    if (this.flag(text !== usual)) this.text(text);
  }

  digits(): string {
    return toDigits(this.value);
  }
}

/** Reads what a `DigitWriter` wrote, by the same calls. Past the end there are only zeros. */
export class DigitReader {
  private value: bigint;

  constructor(digits: string) {
    this.value = fromDigits(digits);
  }

  number(range: number): number {
    const value = Number(this.value % BigInt(range));
    this.value /= BigInt(range);
    return value;
  }

  flag(): boolean {
    return this.number(2) === 1;
  }

  list<T>(range: number, read: () => T): T[] {
    return Array.from({ length: this.number(range) }, read);
  }

  text(): string {
    const bytes = Uint8Array.from(this.list(BYTE, () => this.number(BYTE)));
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  }

  name(usual: string): string {
    return this.flag() ? this.text() : usual;
  }

  get finished(): boolean {
    return this.value === 0n;
  }
}
