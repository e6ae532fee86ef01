/** GCG as lines of text, before any tile is understood: what each line is, and how free text is kept from posing as one. */
import { attempt, errorMaker, InputError, printable, quote } from '../../rules/errors.ts';
import { splitLines } from '../text/lines.ts';

export const MAX_GCG_BYTES = 1024 * 1024;

export interface GcgWarning {
  readonly line: number;
  readonly code: string;
  readonly message: string;
}

export type GcgLine = { readonly line: number } & (
  | { readonly kind: 'event'; readonly nickname: string; readonly fields: readonly string[] }
  | { readonly kind: 'pragma'; readonly name: string; readonly value: string; readonly text: string }
  | { readonly kind: 'note'; readonly value: string }
  /** What GCG has no line for travels in a note, `#note #rackful NAME VALUE`, since other programs refuse new pragmas. */
  | { readonly kind: 'extension'; readonly name: string; readonly value: string }
);

export interface GcgText {
  readonly lines: readonly GcgLine[];
  readonly warnings: readonly GcgWarning[];
}

export const EXTENSION = '#note #rackful';
/** Macondo's mark on a pass that was a turn lost to a challenge. */
export const LOST_TURN = '#note #unsuccessful-challenge';

/** The pragmas that the game itself holds, and that are written afresh from it. */
export const UNDERSTOOD_PRAGMA =
  /^(?:player\d+|rack\d+|title|description|lexicon|note|incomplete|character-encoding|board-layout|tile-distribution|tile|-)$/;

export const badGcg = errorMaker('bad-gcg');

/** Runs `read`, and gives any input error that it throws this line's number. */
export function atLine<T>(line: number, read: () => T): T {
  const result = attempt(read);
  if (result instanceof InputError) throw withLine(line, result);
  return result;
}

function withLine(line: number, error: InputError): InputError {
  if ('line' in error.details) return error;
  return new InputError(error.code, `line ${line}: ${error.message}`, {
    ...error.details,
    line,
    place: `line ${line}`,
  });
}

export function refuseLine(line: number, reason: string): never {
  throw withLine(line, badGcg(reason));
}

const JOINER = '\u2060';
const PRAGMA_START =
  /#(?=player|title|description|id|rack|character-|note|lexicon|game-type|tile-|board-|unsuccessful-)/gi;

/**
 * Free text made safe for one line. Some programs find a pragma or a move anywhere in a line, so whatever looks like
 * one is broken with an invisible joiner, which reading takes out again.
 */
export function guardText(text: string): string {
  const guarded = printable(text).replace(PRAGMA_START, `#${JOINER}`);
  return text.includes('>') ? guarded.replace(/:(?=\s)/g, `:${JOINER}`) : guarded;
}

function unguard(text: string): string {
  return text.replace(/([#:])\u2060/g, '$1');
}

export function formatNote(note: string): string[] {
  const [first, ...rest] = splitLines(note.trim()).map((line) => guardText(line).trimEnd());
  return [`#note ${first}`, ...rest.map((line) => (/^[^\s#>]/.test(line) ? line : `#- ${line}`))].map((line) =>
    line.trimEnd(),
  );
}

const USUAL_ENCODING = /^(?:utf-?(?:8|16.*)|(?:us-)?ascii|latin-?1|iso[-_]?8859-1|(?:windows-|cp)1252)$/i;

function classify(text: string, line: number): GcgLine | undefined {
  if (text.startsWith('>')) {
    const match = /^>(\S+):(?=\s|$)(.*)$/s.exec(text) ?? /^>([^\s:][^:]*):(.*)$/s.exec(text);
    if (match)
      return {
        kind: 'event',
        line,
        nickname: match[1].trim().normalize('NFC'),
        fields: match[2].split(/\s+/).filter(Boolean),
      };
    if (/^>\S/.test(text)) refuseLine(line, `${quote(text)} is not a move: it needs a nickname and a colon`);
  }
  const [, word, value] = /^#(\S*)\s*(.*)$/s.exec(text) ?? [];
  if (word === undefined) return undefined;
  const name = word.toLowerCase();
  if (name !== 'note') return { kind: 'pragma', line, name, value: unguard(value), text: unguard(text) };
  if (`#note ${value}` === LOST_TURN) return { kind: 'extension', line, name: 'lost-turn', value: '' };
  const extension = /^#rackful (\S+) ?(.*)$/s.exec(value);
  if (extension) return { kind: 'extension', line, name: extension[1], value: unguard(extension[2]) };
  return { kind: 'note', line, value: unguard(value) };
}

/** Where a record was joined to one that did not end its last line. */
const JOINT = /(?<=[^\s#])(?=\ufeff?#(?:character-encoding|player1)\s)/;

/** The lines of a record, with each note's later lines joined to it. */
export function readLines(source: string): GcgText {
  const lines: GcgLine[] = [];
  const warnings: GcgWarning[] = [];
  let gap = '';
  const numbered = splitLines(source).flatMap((whole, index) =>
    whole.split(JOINT).map((raw) => ({ raw, line: index + 1 })),
  );
  for (const { raw, line } of numbered) {
    const text = raw.replaceAll('\u001a', '').trim();
    const parsed = classify(text, line);
    const last = lines.at(-1);
    const continues = !parsed || (parsed.kind === 'pragma' && parsed.name === '-');
    const more = unguard(parsed ? text.slice(3) : raw.trimEnd());
    if (text === '') gap += '\n';
    else if (continues && last?.kind === 'note')
      lines[lines.length - 1] = { ...last, value: `${last.value}${gap}\n${more}` };
    else if (continues && last?.kind === 'pragma' && /^(?:title|description)$/.test(last.name)) {
      lines[lines.length - 1] = { ...last, value: `${last.value} ${more}` };
    } else if (continues)
      warnings.push({ line, code: 'stray-text', message: `${quote(text)} is not GCG and is skipped` });
    else lines.push(parsed);
    if (text !== '') gap = '';
    if (parsed?.kind === 'pragma' && parsed.name === 'character-encoding' && !USUAL_ENCODING.test(parsed.value)) {
      const message = `${quote(parsed.value)} is an unusual encoding; check the names and notes`;
      warnings.push({ line, code: 'unusual-encoding', message });
    }
  }
  return { lines, warnings };
}
