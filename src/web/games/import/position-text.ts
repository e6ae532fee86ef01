import { MAX_CGP_LENGTH } from '../../../formats/cgp.ts';
import { splitLines } from '../../../formats/text/lines.ts';

/** A line that only a game record has. */
const GCG_LINE = /^\s*(?:>|#player)/m;

const hasBoard = (line: string): boolean => line.split('/').length > 10;

/**
 * The CGP in a text that may hold a title, comments or more positions, of which the first is taken. A position that a
 * mail program has wrapped is put together again. A game record gives nothing.
 */
export function positionIn(text: string): string | undefined {
  if (GCG_LINE.test(text)) return undefined;
  const lines = splitLines(text.slice(0, 2 * MAX_CGP_LENGTH)).map((line) => line.trim());
  const start = lines.findIndex(hasBoard);
  if (start < 0) return lines.join(' ');
  const end = lines.findIndex((line, index) => index > start && (hasBoard(line) || /^(?:#|$)/.test(line)));
  return lines.slice(start, end < 0 ? undefined : end).join(' ');
}
