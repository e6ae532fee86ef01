/** One `>nickname: …` line, read as an event and written from one. */
import type { Board } from '../../rules/board.ts';
import { quote } from '../../rules/errors.ts';
import type { GameState } from '../../rules/game-state.ts';
import type { SheetRow } from '../../rules/game-view.ts';
import type { GameEvent } from '../../rules/game.ts';
import { scorePlay } from '../../rules/scoring.ts';
import { faceValue, type TileSet } from '../../rules/tile-set.ts';
import { formatTiles, parseRack } from '../../rules/tile-text.ts';
import { RACK_SIZE, type Tile } from '../../rules/tiles.ts';
import { formatMove, parseUncheckedPlay } from '../notation.ts';
import { badGcg } from './lines.ts';

const MAX_FIELD_LENGTH = 4000;
const SQUARE = /^(?:\d{1,2}[a-z]|[a-z]\d{1,2})$/i;
/** Quackle writes a loss as `+-6`. */
const SCORE = /^(?:\+-|[+-])?\d{1,12}$/;
const TOTAL = /^[+-]?\d{1,14}$/;

/** A rack of which nothing is known is empty, however the record puts that. */
export function readRack(tileSet: TileSet, text: string): Tile[] {
  if (text.length > MAX_FIELD_LENGTH) throw badGcg(`${quote(text)} is far too long for a rack`);
  const unknown = text === 'UNKNOWN' || (/^\?+$/.test(text) && text.length > tileSet.tiles[0].count);
  return unknown ? [] : parseRack(tileSet, text);
}

/** The event on a line. Its `total` is the one written there, whether or not it adds up. */
export function readEvent(state: GameState, seat: number, fields: readonly string[]): GameEvent {
  const { tileSet } = state.board;
  const hasRack = !/^[-(]/.test(fields[0] ?? '') && !(SQUARE.test(fields[0] ?? '') && !SQUARE.test(fields[1] ?? ''));
  const [rackText = '', what = '', ...after] = hasRack ? fields : ['', ...fields];
  const rack = readRack(tileSet, rackText);
  const word = SQUARE.test(what) ? after.shift() : undefined;
  if (word === undefined && !/^(?:-|\(.*\)$)/.test(what)) {
    throw badGcg(
      what === '' ? 'the move is missing' : `the play needs a square such as 8D and then a word, not ${quote(what)}`,
    );
  }
  if (Math.max(what.length, word?.length ?? 0) > MAX_FIELD_LENGTH) throw badGcg('the move is far too long');
  const [scoreText, totalText] = after;
  if (scoreText !== undefined && !SCORE.test(scoreText)) throw badGcg(`${quote(scoreText)} is not a score`);
  // Words after the numbers are remarks, such as the cross-words made.
  if (/^[+-]?\d/.test(totalText ?? '') && !TOTAL.test(totalText)) throw badGcg(`${quote(totalText)} is not a total`);
  const score = scoreText === undefined ? undefined : Number(scoreText.replace('+-', '-')) + 0;
  const base = { seat, rack, ...(TOTAL.test(totalText ?? '') && { total: Number(totalText) + 0 }) };

  if (word !== undefined) {
    const play = parseUncheckedPlay(state.board, what, word, { exact: true });
    return { kind: 'play', ...base, play, score: score ?? scorePlay(state.board, play, state.rules.bingoBonus) };
  }
  if (what === '--') return { kind: 'withdrawal', ...base, score: score ?? 0 - (state.lastPlay?.score ?? 0) };
  if (what.startsWith('-')) return { ...readScoreless(tileSet, what.slice(1)), ...base, ...(score && { score }) };
  if (score === undefined) throw badGcg(`${quote(what)} needs a score`);
  const isLoss = scoreText.includes('-');
  if (what.toLowerCase() === '(time)') return { kind: 'time-penalty', ...base, score };
  if (what.toLowerCase() === '(challenge)')
    return { kind: isLoss ? 'challenge-penalty' : 'challenge-bonus', ...base, score };
  const tiles = readRack(tileSet, what.slice(1, -1));
  const ownRack = isLoss || (rack.length > 0 && score === 0 && faceValue(tileSet, tiles) === 0);
  return { kind: ownRack ? 'rack-penalty' : 'out-bonus', ...base, tiles, score };
}

function readScoreless(
  tileSet: TileSet,
  text: string,
): { kind: 'pass' } | { kind: 'exchange'; count: number; tiles?: Tile[] } {
  if (text === '' || text === '0') return { kind: 'pass' };
  const tiles = /^\d+$/.test(text) ? undefined : parseRack(tileSet, text);
  const count = tiles?.length ?? Number(text);
  if (count < 1 || count > RACK_SIZE) throw badGcg(`an exchange is of 1 to ${RACK_SIZE} tiles, not ${quote(text)}`);
  return { kind: 'exchange', count, ...(tiles && { tiles }) };
}

function formatWhat(board: Board, event: GameEvent): string | undefined {
  const { kind } = event;
  if (kind === 'play') return formatMove(board, event.play, { through: 'dots' });
  if (kind === 'exchange') return `-${event.tiles ? formatTiles(board.tileSet, event.tiles) : event.count}`;
  if (kind === 'out-bonus' || kind === 'rack-penalty') return `(${formatTiles(board.tileSet, event.tiles)})`;
  if (kind === 'challenge-bonus' || kind === 'challenge-penalty') return '(challenge)';
  if (kind === 'time-penalty') return '(time)';
  if (kind === 'withdrawal') return '--';
  return kind === 'pass' ? '-' : undefined;
}

function rackToWrite({ event, rack, before }: SheetRow): readonly Tile[] {
  // Other programs cannot read a play with no rack, and the tiles that it used are known.
  if (event.rack && (event.rack.length > 0 || event.kind !== 'play')) return event.rack;
  if (event.kind === 'withdrawal') return before.lastPlay?.before.rack ?? [];
  if (event.kind === 'rack-penalty') return event.tiles;
  return event.kind === 'out-bonus' ? [] : rack;
}

const LOSSES: ReadonlySet<string> = new Set(['withdrawal', 'rack-penalty', 'challenge-penalty', 'time-penalty']);

/** What follows the nickname, or nothing if GCG has no line for this kind of event. */
export function formatEvent(row: SheetRow): string | undefined {
  const { event, before, score, total } = row;
  const what = formatWhat(before.board, event);
  if (what === undefined) return undefined;
  const sign = score < 0 || (score === 0 && LOSSES.has(event.kind)) ? '-' : '+';
  return `${formatTiles(before.board.tileSet, rackToWrite(row))} ${what} ${sign}${Math.abs(score)} ${total}`;
}
