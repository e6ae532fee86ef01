import i18next from 'i18next';
import type { Division, Player } from '../../tournament/division.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** Someone who has deleted their account has no name. */
export const playerName = (player: Pick<Player, 'name'> | undefined): string =>
  player?.name || i18next.t('tournament:formerMember');

const indexes = new WeakMap<readonly Player[], ReadonlyMap<string, Player>>();

export function playerOf({ players }: Pick<Division, 'players'>, id: string): Player | undefined {
  if (!indexes.has(players)) indexes.set(players, new Map(players.map((player) => [player.id, player])));
  return indexes.get(players)?.get(id);
}

export const nameIn = (division: Pick<Division, 'players'>, id: string): string => playerName(playerOf(division, id));

/** One with no name, or with a bare number or letter, is called "Division 2" or "Division B". */
export function divisionName({ divisions }: Pick<Tournament, 'divisions'>, id: string): string {
  const at = divisions.findIndex((division) => division.id === id);
  const name = divisions[at]?.name || String(at + 1);
  return /^(\d+|\p{L})$/u.test(name) ? i18next.t('tournament:divisionNamed', { name }) : name;
}

const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether a name holds every word of a search, whatever their order, case and accents. */
export const matchesName = (name: string, search: string): boolean =>
  plain(search)
    .split(/[\s,]+/)
    .every((word) => plain(name).includes(word));
