import i18next from 'i18next';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ClubReply, Member } from '../../online/clubs.ts';
import { clubPath } from '../lib/event-paths.ts';
import type { Choice } from '../ui/fields.tsx';

export const memberOf = ({ members }: ClubReply, id: string | null): Member | undefined =>
  members.find((member) => member.id === id);

export const currentMembers = ({ members }: ClubReply): Member[] => members.filter(({ role }) => role !== 'former');

export const directs = (club: ClubReply): boolean => memberOf(club, club.you)?.role === 'director';

export const nameOf = (member: Member | undefined): string => member?.name || i18next.t('online:seat.deleted');

/** Won, lost and, if any, tied. */
export const recordText = ({ wins, losses, ties }: Pick<Member, 'wins' | 'losses' | 'ties'>): string =>
  [wins, losses, ...(ties > 0 ? [ties] : [])].join('–');

export const spreadText = (spread: number): string => (spread > 0 ? `+${spread}` : String(spread).replace('-', '−'));

/** For a list to choose from, with nobody first. */
export function memberChoices(members: readonly Member[]): Choice<string>[] {
  const named = members.map(({ id, name }) => ({ value: id, label: name }));
  return [{ value: '', label: i18next.t('clubs:choose') }, ...named.sort((a, b) => a.label.localeCompare(b.label))];
}

export function MemberLink({ club, id }: { club: ClubReply; id: string }): ReactNode {
  return (
    <Link to={`${clubPath(club.id)}/members/${id}`}>
      <bdi>{nameOf(memberOf(club, id))}</bdi>
    </Link>
  );
}
