import { InputError } from '../../rules/errors.ts';
import type { Division } from '../division.ts';
import { hasResultsHeading, parseResultsCsv } from './csv.ts';
import { isTsh, parseTsh } from './tsh.ts';

/** The divisions in a `.t` file or a CSV of results. The text tells which it is; a name ending in `.t` settles any doubt. */
export function parseResults(text: string, fileName = ''): Division[] {
  const tsh = !hasResultsHeading(text) && (/\.t$/i.test(fileName) || isTsh(text));
  const divisions = (tsh ? [parseTsh(text)] : parseResultsCsv(text)).filter(({ players }) => players.length > 0);
  if (divisions.length === 0) throw new InputError('no-results', 'the file names no players');
  return divisions;
}
