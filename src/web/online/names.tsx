/** How people and seats are named and pictured. */
import type { TFunction } from 'i18next';
import { Bot, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Rating } from '../../online/accounts.ts';
import type { GameSummary, Seat } from '../../online/games.ts';

export function levelName(t: TFunction, level: string): string {
  return t('online:seat.computer', { level: t(`play:levels.${level}.name`, { defaultValue: level }) });
}

export function seatName(t: TFunction, { kind, name, level }: Seat): string {
  if (kind === 'open' || kind === 'deleted') return t(`online:seat.${kind}`);
  return level === undefined ? name : levelName(t, level);
}

export function listOf(language: string, names: readonly string[]): string {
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
