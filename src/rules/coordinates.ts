import { InputError, quote } from './errors.ts';
import type { Square } from './layout.ts';

export type Direction = 'across' | 'down';

/**
 * `standard` gives columns letters and rows numbers; `german` does the opposite. In both, a play names the line that it
 * lies on first, so the down play C5 is 3E in German.
 */
export type Coordinates = 'standard' | 'german';

export interface Origin extends Square {
  readonly direction: Direction;
}

const letterFor = (index: number): string => String.fromCharCode(65 + index);

export function rowName(row: number, coordinates: Coordinates = 'standard'): string {
  return coordinates === 'german' ? letterFor(row) : String(row + 1);
}

export function columnName(column: number, coordinates: Coordinates = 'standard'): string {
  return coordinates === 'german' ? String(column + 1) : letterFor(column);
}

/** A square's name, letter first. */
export function formatSquare(square: Square, coordinates: Coordinates = 'standard'): string {
  return formatOrigin({ ...square, direction: coordinates === 'german' ? 'across' : 'down' }, coordinates);
}

/** Where a play starts and which way it runs, such as `8D` or `D8`. */
export function formatOrigin({ row, column, direction }: Origin, coordinates: Coordinates = 'standard'): string {
  const names = [rowName(row, coordinates), columnName(column, coordinates)];
  return (direction === 'across' ? names : names.reverse()).join('');
}

export function parseOrigin(text: string, size: number, coordinates: Coordinates = 'standard'): Origin {
  const match = /^(?:(\d{1,3})([a-z])|([a-z])(\d{1,3}))$/i.exec(text);
  if (!match) throw new InputError('bad-square', `${quote(text)} is not a square such as 8D or D8`, { text });
  const numberFirst = match[1] !== undefined;
  const number = Number(numberFirst ? match[1] : match[4]) - 1;
  const letter = (numberFirst ? match[2] : match[3]).toUpperCase().charCodeAt(0) - 65;
  if (number < 0 || number >= size || letter >= size) {
    throw new InputError('square-off-board', `${quote(text)} is off the ${size}×${size} board`, { text, size });
  }
  return coordinates === 'german'
    ? { row: letter, column: number, direction: numberFirst ? 'down' : 'across' }
    : { row: number, column: letter, direction: numberFirst ? 'across' : 'down' };
}

/** The square `steps` further along from an origin. */
export function squareAlong({ row, column, direction }: Origin, steps: number): Square {
  return direction === 'across' ? { row, column: column + steps } : { row: row + steps, column };
}

export function crossDirection(direction: Direction): Direction {
  return direction === 'across' ? 'down' : 'across';
}
