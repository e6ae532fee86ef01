import type { TFunction } from 'i18next';
import { type Coordinates, formatOrigin } from '../../../rules/coordinates.ts';
import type { GameState } from '../../../rules/game-state.ts';
import type { SheetRow } from '../../../rules/game-view.ts';
import { isTurn, type Player } from '../../../rules/game.ts';
import { challengeableWords } from '../../../rules/outcomes.ts';
import { exchangesLeft } from '../../../rules/position.ts';
import { isBingo, wordsFormed } from '../../../rules/scoring.ts';
import { formatTiles } from '../../../rules/tile-text.ts';
import { letterOf, type Tile } from '../../../rules/tiles.ts';
import { displayWord } from '../input/draft-play.ts';

export interface RowText {
  /** The word played, or what else happened. */
  readonly text: string;
  /** For a play: where it starts, and every word that it made. */
  readonly play?: { readonly origin: string; readonly words: readonly (readonly Tile[])[]; readonly bingo: boolean };
}

export function describeRow(t: TFunction<'board'>, { event, before }: SheetRow, coordinates: Coordinates): RowText {
  const { tileSet } = before.board;
  switch (event.kind) {
    case 'play': {
      const words = wordsFormed(before.board, event.play).map(({ tiles }) => tiles);
      const play = { origin: formatOrigin(event.play, coordinates), words, bingo: isBingo(event.play) };
      return { text: displayWord(tileSet, words.at(0) ?? event.play.tiles), play };
    }
    case 'exchange':
      return event.tiles
        ? { text: t('event.exchange', { tiles: formatTiles(tileSet, event.tiles) }) }
        : { text: t('event.exchangeCount', { count: event.count }) };
    case 'pass':
      return { text: t(event.lost ? 'event.lostTurn' : 'event.pass') };
    case 'challenge': {
      const chosen = challengeableWords(before).filter((_, index) => event.words.includes(index));
      const words = chosen.map(({ tiles }) => displayWord(tileSet, tiles.map(letterOf))).join(', ');
      return { text: t(event.valid ? 'event.challengeFailed' : 'event.challengeWon', { words }) };
    }
    case 'out-bonus':
    case 'rack-penalty':
      return { text: t(`event.${event.kind}`, { tiles: formatTiles(tileSet, event.tiles) }) };
    case 'forfeit':
      return { text: t(`event.forfeit.${event.reason}`) };
    default:
      return { text: t(`event.${event.kind}`) };
  }
}

/** What came of the last challenge, until the player whom it went against has moved again. */
export function challengeOutcome(t: TFunction<'board'>, rows: readonly SheetRow[]): string | undefined {
  const at = rows.findLastIndex(({ event }) => event.kind === 'challenge');
  if (at < 0) return undefined;
  const { event, before } = rows[at];
  const valid = event.kind === 'challenge' && event.valid;
  const loser = valid ? event.seat : before.lastPlay?.seat;
  const later = rows.slice(at + 1).map((row) => row.event);
  if (later.some((next) => next.seat === loser && isTurn(next) && !('lost' in next))) return undefined;
  const word = displayWord(before.board.tileSet, challengeableWords(before)[0].tiles.map(letterOf));
  return t(valid ? 'status.upheld' : 'status.challengedOff', { word });
}

export function signed(score: number): string {
  return score < 0 ? `−${-score}` : `+${score}`;
}

/** A row as a sentence for a screen reader. */
export function speakRow(
  t: TFunction<'board'>,
  row: SheetRow,
  players: readonly Player[],
  coordinates: Coordinates,
): string {
  const { text, play } = describeRow(t, row, coordinates);
  const { event, score } = row;
  const where = play && event.kind === 'play' && `${play.origin} ${t(`direction.${event.play.direction}`)}`;
  const parts = [text, where, (play ?? score !== 0) && t('points', { count: score })];
  return `${players[event.seat].name}: ${parts.filter(Boolean).join(', ')}.`;
}

/** Who won, as told to `seat`. */
export function resultText(
  t: TFunction<'board'>,
  { result }: GameState,
  players: readonly Player[],
  seat?: number,
): string {
  if (!result) return t('result.over');
  const [winner, ...others] = result.winners;
  if (others.length > 0) return t('result.tie');
  return winner === seat ? t('result.youWin') : t('result.wins', { name: players[winner].name });
}

/** Why the player on turn may not exchange, if they may not. */
export function exchangeRefusal(t: TFunction<'board'>, state: GameState): string | undefined {
  const { bagSize, rules, turn } = state;
  if (exchangesLeft(state, turn) === 0) return t('exchange.usedUp');
  return bagSize < rules.exchangeMinimum ? t('exchange.bagLow', { count: rules.exchangeMinimum }) : undefined;
}
