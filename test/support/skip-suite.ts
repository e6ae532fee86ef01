import { describe } from 'vitest';

/** Passes over a suite that needs a program which is missing, and says so. In CI that is a failure. */
export function skipSuite(title, reason) {
  if (process.env.CI) throw new Error(`${title}: ${reason}`);
  console.warn(`skipping "${title}": ${reason}`);
  return describe.skip(title, () => {});
}

/** A suite for one of `ENGINES`, if that browser is installed. */
export function describeEngine({ name, find, needs }, body) {
  return describeWith(find(), `in ${name}, on a phone`, `it needs ${needs}`, body);
}

export const describeWith = (program, title, reason, body) =>
  program ? describe(title, body) : skipSuite(title, reason);
