import { MINUTE_MS } from '../../rules/game-rules.ts';

export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Such as "5 minutes ago" or "in 2 days". */
export function fromNow(language: string, time: number): string {
  const ms = time - Date.now();
  const format = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });
  if (Math.abs(ms) >= 2 * DAY_MS) return format.format(Math.trunc(ms / DAY_MS), 'day');
  if (Math.abs(ms) >= HOUR_MS) return format.format(Math.trunc(ms / HOUR_MS), 'hour');
  return Math.abs(ms) >= MINUTE_MS ? format.format(Math.trunc(ms / MINUTE_MS), 'minute') : format.format(0, 'second');
}

/** Such as "14:05", with the date unless it is today's. */
export function timeOfDay(language: string, time: number): string {
  const today = new Date(time).toDateString() === new Date().toDateString();
  return new Date(time).toLocaleString(language, { dateStyle: today ? undefined : 'medium', timeStyle: 'short' });
}
