/** A source of numbers from 0 up to but not including 1. Code that needs chance is handed one. */
export type Random = () => number;

/** Scrambles 32 bits so that nearby inputs give unrelated outputs. */
export function mixBits(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** A repeatable source. It is not secret: a few outputs give away the rest. */
export function seededRandom(seed: number): Random {
  let state = mixBits(seed) ^ mixBits(Math.floor(seed / 2 ** 32));
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return mixBits(state) / 2 ** 32;
  };
}

export function randomInteger(random: Random, below: number): number {
  return Math.floor(random() * below);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomInteger(random, last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
