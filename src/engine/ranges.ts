/** The ranges of at most `size` numbers that make up `from` to `to`. */
export function* rangesOf(from: number, to: number, size: number): Generator<{ from: number; to: number }> {
  for (let start = from; start < to; start += size) yield { from: start, to: Math.min(start + size, to) };
}

/** `from` to `to` in at most `parts` ranges of nearly equal size. */
export function splitRange(from: number, to: number, parts: number): { from: number; to: number }[] {
  return [...rangesOf(from, to, Math.ceil((to - from) / parts))];
}

/** A part of some work, counted from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const WHOLE: Shard = { index: 1, count: 1 };

export function shardRange({ index, count }: Shard, total: number): { from: number; to: number } {
  return { from: Math.floor(((index - 1) * total) / count), to: Math.floor((index * total) / count) };
}
