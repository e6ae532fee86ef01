/** A list of players as people type it, or copy it from a spreadsheet. */
import { LIMITS } from '../../../online/limits.ts';
import { nameKey } from '../../../tournament/division.ts';

export const MAX_RATING = 9999;

export interface PastedPlayers {
  readonly players: readonly { readonly name: string; readonly rating?: number }[];
  readonly problem?: { readonly kind: 'noName' | 'long' | 'rating' | 'twice'; readonly line: number };
}

/** After a bare space a rating is 0 or has three digits or more, so that "Guest 2" is a name. */
const RATING = /(?:[,;\t] *(\d+)| (\d{3,}|0)|\((\d+)\))[\s,;]*$/;

export function parsePlayers(text: string): PastedPlayers {
  const players = new Map<string, PastedPlayers['players'][number]>();
  for (const [at, whole] of text.split(/\r\n?|\n/).entries()) {
    const row = whole.trim().replace(/^\d+(?:[.)]\s+|\t)/, '');
    if (/^[\s,;]*$/.test(row)) continue;
    const match = RATING.exec(row);
    const rating = match ? Number(match[1] || match[2] || match[3]) : undefined;
    const name = row
      .slice(0, match?.index)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .replace(/^[" ]+|[",; ]+$/g, '');
    const faults = {
      noName: /^\d*$/.test(name),
      long: name.length > LIMITS.memberNameLength,
      rating: (rating ?? 0) > MAX_RATING,
      twice: players.has(nameKey(name)),
    };
    const kind = (['noName', 'long', 'rating', 'twice'] as const).find((fault) => faults[fault]);
    if (kind) return { players: [], problem: { kind, line: at + 1 } };
    players.set(nameKey(name), { name, rating });
  }
  return { players: [...players.values()] };
}
