type Unit = 'minute' | 'hour' | 'day' | 'month' | 'year';

/** Each unit in minutes, and how many of it are the most that anyone would say. */
const UNITS: readonly (readonly [Unit, number, number])[] = [
  ['minute', 1, 59],
  ['hour', 60, 23],
  ['day', 1440, 60],
  ['month', 43_830, 23],
  ['year', 525_960, Infinity],
];

/** A wait as a person would put it. */
export function roughly(milliseconds: number): [count: number, unit: Unit] {
  const count = (minutes: number): number => Math.max(1, Math.round(milliseconds / 60_000 / minutes));
  const [unit, minutes] = UNITS.find(([, length, most]) => count(length) <= most) ?? UNITS[0];
  return [count(minutes), unit];
}
