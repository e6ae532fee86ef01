import { type InputError, printable } from '../rules/errors.ts';

/** The answer is no: a phony, or an illegal play. */
export const EXIT_NO = 1;
export const EXIT_BAD_INPUT = 2;

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** One value on one line. JSON itself leaves some control characters bare, and a terminal would obey them. */
export function formatJson(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029]/g, escape);
}

export function printJson(value: unknown): void {
  print(formatJson(value));
}

/** A remark that is no part of the answer, so it goes to standard error. */
export function notice(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function reportError(error: InputError): void {
  notice(`error: ${error.message}`);
  process.exitCode = EXIT_BAD_INPUT;
}

export function percent(rate: number): string {
  return `${(100 * rate).toFixed(1)}%`;
}

/** Rows as aligned columns. `align` has an `l` or an `r` for each column. */
export function formatTable(rows: readonly (readonly (string | number)[])[], align: string): string {
  const widths = Array.from(align, (_, column) =>
    rows.reduce((widest, row) => Math.max(widest, String(row[column] ?? '').length), 0),
  );
  const pad = (cell: string | number, column: number): string =>
    align[column] === 'r' ? String(cell).padStart(widths[column]) : String(cell).padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export interface ProgressBar {
  update(done: number, total: number, label?: string): void;
  clear(): void;
}

/** A bar on standard error. It draws nothing unless that is a terminal. */
export function progressBar(): ProgressBar {
  const WIDTH = 24;
  const draw = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r\u001b[2K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
  };
  return {
    update(done, total, label = '') {
      const share = Math.min(1, done / Math.max(total, 1));
      const filled = Math.round(share * WIDTH);
      draw(`${'█'.repeat(filled)}${'░'.repeat(WIDTH - filled)} ${Math.floor(share * 100)}% ${printable(label)}`);
    },
    clear: () => draw(''),
  };
}
