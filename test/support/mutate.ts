import { InputError } from '../../src/rules/errors.ts';
import { randomInteger, seededRandom } from '../../src/rules/random.ts';

const PIECES = [
  ...Array.from('#>:-+()[]?./;, \n\t\r09AaZ"{}İé·ب😀'),
  '\u0000',
  '\u001b[2J',
  '\u202e',
  '\u0301',
  '\ud800',
  '--',
  '99999999999999999999',
  '-0',
  '(time)',
  '__proto__',
];

function mutate(text, random) {
  const pick = (items) => items[randomInteger(random, items.length)];
  const at = randomInteger(random, text.length + 1);
  const end = at + randomInteger(random, 12);
  const lines = text.split('\n');
  const line = randomInteger(random, lines.length);
  return pick([
    () => text.slice(0, at) + pick(PIECES) + text.slice(at),
    () => text.slice(0, at) + pick(PIECES) + text.slice(at + 1),
    () => text.slice(0, at) + text.slice(end),
    () => text.slice(0, at) + text.slice(at, end).repeat(2 + randomInteger(random, 40)) + text.slice(end),
    () => text.slice(0, at),
    () => lines.toSpliced(line, 1).join('\n'),
    () => lines.toSpliced(line, 0, pick(lines)).join('\n'),
  ])();
}

/**
 * Feeds damaged copies of the samples to `read`, which may only succeed or throw an input error that is safe to print.
 * What it gives is passed to `check`, which may not throw at all.
 */
export function fuzz(samples, runs, read, check) {
  const counts = { read: 0, refused: 0 };
  for (let seed = 0; seed < runs; seed++) {
    const random = seededRandom(seed);
    let text = samples[seed % samples.length];
    for (let left = 1 + randomInteger(random, 3); left > 0; left--) text = mutate(text, random);
    let value;
    try {
      value = read(text);
    } catch (error) {
      if (!(error instanceof InputError) || /[\p{Cc}\u202e]/u.test(error.message))
        throw new Error(`seed ${seed}: ${JSON.stringify(text)}`, { cause: error });
      counts.refused++;
      continue;
    }
    check(value, text);
    counts.read++;
  }
  return counts;
}
