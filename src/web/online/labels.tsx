/** Labels for people, seats, a game's settings and times. */
import type { TFunction } from 'i18next';
import { Bot, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Rating } from '../../online/accounts.ts';
import type { GameSummary, Seat } from '../../online/games.ts';
import { type ClockRules, MINUTE_MS } from '../../rules/game-rules.ts';
import { layoutTitle } from '../games/setup/summary.tsx';
import { lexiconTitle } from '../words/lexicons/lexicon-label.tsx';

export function levelName(t: TFunction, level: string): string {
  return t('online:seat.computer', { level: t(`play:levels.${level}.name`, { defaultValue: level }) });
}

export function seatName(t: TFunction, { kind, name, level }: Seat): string {
  if (kind === 'open' || kind === 'deleted') return t(`online:seat.${kind}`);
  return level === undefined ? name : levelName(t, level);
}

export function formatList(language: string, names: readonly string[]): string {
  return new Intl.ListFormat(language).format(names);
}

export function titleOf(t: TFunction, { seats }: Pick<GameSummary, 'seats'>): string {
  return seats.map((seat) => seatName(t, seat)).join(seats.length === 2 ? ` ${t('play:versus')} ` : ', ');
}

/** A question mark follows one that rests on too few games. */
export function ratingText({ value, provisional }: Rating): string {
  return `${value}${provisional ? '?' : ''}`;
}

/** A tile with someone's initial. */
export function Avatar({ name, kind = 'person' }: Pick<Seat, 'name'> & Partial<Pick<Seat, 'kind'>>): ReactNode {
  const initial = /[\p{L}\p{N}]\p{M}*/u.exec(name)?.[0].toLocaleUpperCase();
  return (
    <span className="avatar" data-kind={kind} aria-hidden>
      {kind === 'computer' ? <Bot size="1.2em" /> : (initial ?? <UserRound size="1.1em" />)}
    </span>
  );
}

const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export type Pace = 'untimed' | 'live' | 'days';

export function paceOf(clock: ClockRules | null): Pace {
  if (!clock) return 'untimed';
  return clock.allowanceMs >= DAY_MS ? 'days' : 'live';
}

function clockText(t: TFunction, clock: ClockRules | null): string {
  if (!clock) return t('play:summary.untimed');
  if (paceOf(clock) === 'days') return t('online:terms.days', { count: Math.round(clock.allowanceMs / DAY_MS) });
  const each = t('play:summary.minutes', { count: Math.round(clock.initialMs / MINUTE_MS) });
  return clock.incrementMs > 0 ? `${each} + ${Math.round(clock.incrementMs / 1000)}\u00a0s` : each;
}

type GameSettings = Pick<GameSummary, 'lexicon' | 'tiles' | 'board' | 'challenge' | 'clock' | 'rated'>;

export function settingsText(t: TFunction, { lexicon, tiles, board, challenge, clock, rated }: GameSettings): string {
  const facts = [
    lexiconTitle(t, lexicon),
    tiles !== lexicon && t('online:terms.tiles', { name: lexiconTitle(t, tiles) }),
    board !== 'standard' && layoutTitle(t, board),
    t(challenge === 'void' ? 'play:summary.void' : 'play:summary.challenges'),
    clockText(t, clock),
    rated && t('online:terms.rated'),
  ];
  return facts.filter(Boolean).join(' · ');
}

/** Such as "5 minutes ago" or "in 2 days". */
export function fromNow(language: string, time: number): string {
  const ms = time - Date.now();
  const format = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });
  if (Math.abs(ms) >= 2 * DAY_MS) return format.format(Math.trunc(ms / DAY_MS), 'day');
  if (Math.abs(ms) >= HOUR_MS) return format.format(Math.trunc(ms / HOUR_MS), 'hour');
  return Math.abs(ms) >= MINUTE_MS ? format.format(Math.trunc(ms / MINUTE_MS), 'minute') : format.format(0, 'second');
}
