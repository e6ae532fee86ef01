import type { TFunction } from 'i18next';
import type { Pairing } from '../../tournament/division.ts';
import type { CardEntry, Standing } from '../../tournament/standings.ts';
import { signed } from '../board/table/row-text.ts';

type T = TFunction<'tournament'>;

const halves = (count: number): string => (count % 1 === 0 ? String(count) : `${Math.floor(count) || ''}½`);

export const recordText = ({ wins, losses }: Pick<Standing, 'wins' | 'losses'>): string =>
  `${halves(wins)}–${halves(losses)}`;

export const spreadText = (spread: number): string => (spread === 0 ? '0' : signed(spread));

export const scoresText = (scores: readonly number[]): string =>
  scores.map((score) => (score < 0 ? signed(score) : score)).join('–');

export const stageName = (t: T, places: number): string =>
  places <= 8 ? t(`stage.${places}`) : t('stage.last', { places });

/** The side that won, if one did. */
export function winnerOf({ players, result }: Pairing): number | undefined {
  if (!result) return undefined;
  const [first, second] = 'scores' in result ? result.scores : players.map((id) => Number(!result.absent.includes(id)));
  return first === second ? undefined : Number(second > first);
}

/** Such as "Won 412–388". */
export function outcomeText(t: T, { kind, win, scores }: CardEntry): string {
  if (win === undefined) return '';
  const outcome = t(`outcome.${win === 1 ? 'won' : win === 0 ? 'lost' : 'tied'}`);
  if (kind === 'forfeit') return t(win === 1 ? 'outcome.wonByForfeit' : 'outcome.forfeited');
  return scores ? `${outcome} ${scoresText(scores)}` : outcome;
}
