import { InputError } from '../../rules/errors.ts';
import { MAX_EVENTS } from '../../rules/game.ts';
import { getLayout } from '../../rules/layout.ts';
import { getTileSet, TILE_SET_NAMES } from '../../rules/tile-sets.ts';
import { type GcgOptions, type Header, readHeader } from './header.ts';
import { type GcgLine, readLines, refuseLine } from './lines.ts';
import { type GcgRecord, replayLines } from './replay.ts';

/**
 * Reads a game record in any dialect. Scores stay as recorded, with a warning wherever the rules say otherwise. A record
 * with no sure meaning throws an `InputError` that names the line.
 */
export function parseGcg(source: Uint8Array | string, options: GcgOptions = {}): GcgRecord {
  const { lines, warnings: textWarnings } = readLines(source);
  const excess = lines.filter(({ kind }) => kind === 'event').at(MAX_EVENTS);
  if (excess) refuseLine(excess.line, `a game holds at most ${MAX_EVENTS} events`);
  const header = readHeader(lines, options);
  const { game, warnings } = header.tileSet
    ? replayLines(lines, header, header.tileSet, header.layout ?? getLayout('standard'))
    : detectTileSet(lines, header);
  return { game, warnings: [...textWarnings, ...header.warnings, ...warnings].sort((a, b) => a.line - b.line) };
}

interface Attempt {
  readonly name: string;
  readonly outcome: GcgRecord | InputError;
  /** How many lines speak against the tile set: all of them if it cannot read the record. */
  readonly misfits: number;
}

const MISFITS: ReadonlySet<string> = new Set(['wrong-score', 'too-many-tiles', 'wrong-end-rack']);

function attempt(lines: readonly GcgLine[], header: Header, name: string): Attempt {
  const layout = header.layout ?? getLayout(name === 'english_super' ? 'super' : 'standard');
  try {
    const outcome = replayLines(lines, header, getTileSet(name), layout);
    return { name, outcome, misfits: outcome.warnings.filter(({ code }) => MISFITS.has(code)).length };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { name, outcome: error, misfits: Infinity };
  }
}

/** A record that names no tile set is English, unless one other set fits it far better. */
function detectTileSet(lines: readonly GcgLine[], header: Header): GcgRecord {
  const usual = attempt(lines, header, header.layout?.name === 'super' ? 'english_super' : 'english');
  const others = usual.misfits === 0 ? [] : TILE_SET_NAMES.filter((name) => name !== usual.name);
  const attempts = others.map((name) => attempt(lines, header, name));
  const fewest = Math.min(...attempts.map(({ misfits }) => misfits));
  // A few miscounts are usual in a real game, but a set that gets most plays wrong only happens to have the letters.
  const moves = lines.filter(({ kind }) => kind === 'event').length;
  const best = attempts.filter(
    ({ misfits }) =>
      misfits === fewest && (misfits + 1) * 2 <= usual.misfits && misfits * 3 < usual.misfits && misfits * 3 <= moves,
  );
  if (best.length === 1 && !(best[0].outcome instanceof InputError)) {
    const message = `no tile set is named; it is read as ${best[0].name}, the only one that fits`;
    const { game, warnings } = best[0].outcome;
    return { game, warnings: [{ line: 1, code: 'tile-set-detected', message }, ...warnings] };
  }
  if (!(usual.outcome instanceof InputError)) return usual.outcome;
  if (best.length > 1) {
    const names = best.map(({ name }) => name).join(', ');
    const message = `line 1: no tile set is named, and several fit (${names}); add a line such as #tile-distribution ${best[0].name}`;
    throw new InputError('ambiguous-tile-set', message, { line: 1, names });
  }
  // If English lacks a letter, the set that read furthest knows best what is wrong.
  const errors = attempts.flatMap(({ outcome }) => (outcome instanceof InputError ? [outcome] : []));
  const further = (a: InputError, b: InputError): InputError => (b.details.line > a.details.line ? b : a);
  const isLetter = usual.outcome.code === 'unknown-tile' && fewest === Infinity;
  throw isLetter ? errors.reduce(further, usual.outcome) : usual.outcome;
}
