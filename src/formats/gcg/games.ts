/** Tells apart the games of a file that holds several, one after another. */
import { InputError } from '../../rules/errors.ts';
import type { GcgLine, GcgText } from './lines.ts';

/** The pragmas that may come before a game's players, and never after its moves. */
const OPENING_PRAGMA =
  /^(?:character-encoding|title|description|id|lexicon|game-type|game-board|board-layout|tile(?:-set|-distribution)?)$/;

const playerOf = (line: GcgLine | undefined): string | undefined =>
  line?.kind === 'pragma' && /^player\d+$/.test(line.name) ? line.name : undefined;

/** A game begins where two players are declared again. One alone is a mistake, which the header's reader reports. */
function gameStarts(lines: readonly GcgLine[]): number[] {
  const starts = [0];
  const marks = [...lines.keys()].filter((index) => lines[index].kind === 'event' || playerOf(lines[index]));
  let declared = new Set<string>();
  for (const [place, index] of marks.entries()) {
    const [player, next] = [playerOf(lines[index]), playerOf(lines[marks[place + 1]])];
    if (player === undefined) continue;
    if (next !== undefined && next !== player && declared.has(player) && declared.has(next)) {
      const from = marks[place - 1] + 1;
      const opening = lines.slice(from, index).findIndex((at) => at.kind === 'pragma' && OPENING_PRAGMA.test(at.name));
      starts.push(opening < 0 ? index : from + opening);
      declared = new Set();
    }
    declared.add(player);
  }
  return starts;
}

/** There is always at least one. Lines keep the numbers that they have in the file. */
export function splitGames({ lines, warnings }: GcgText): GcgText[] {
  const starts = gameStarts(lines);
  const games = starts.map((start, index) => ({
    lines: lines.slice(start, starts[index + 1]),
    warnings: warnings.slice(0, 0),
  }));
  let game = 0;
  for (const warning of warnings) {
    while (game + 1 < games.length && games[game + 1].lines[0].line <= warning.line) game++;
    games[game].warnings.push(warning);
  }
  return games;
}

/** The game of this number, counted from 1, or with no number the only one. `how` says how a number is given. */
export function chooseGame<T extends { readonly line: number }>(
  games: readonly T[],
  number: number | undefined,
  how: string,
): T {
  const count = games.length;
  if (number === undefined && count > 1) {
    const { line } = games[1];
    const message = `this holds ${count} games, and the second begins at line ${line}; choose one with ${how}`;
    throw new InputError('several-games', message, { count, line });
  }
  const game: T | undefined = games[(number ?? 1) - 1];
  if (game) return game;
  const message = `there is no game ${number}: this holds ${count === 1 ? 'only one' : count}`;
  throw new InputError('no-such-game', message, { number: String(number), count });
}
