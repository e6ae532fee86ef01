import { useQuery } from '@tanstack/react-query';
import type { GameSummary } from '../../../online/games.ts';
import { queries } from '../api/queries.ts';

/** The seats of those whom the viewer has muted or blocked, once known. The server is asked only if it is `needed`. */
export function useMutedSeats({ seats }: GameSummary, needed: boolean): number[] | undefined {
  const contacts = useQuery({ ...queries.contacts(), enabled: needed }).data?.contacts;
  const muted = contacts?.filter((each) => each.muted || each.blocked).map(({ id }) => id);
  return muted && seats.flatMap(({ user = '' }, seat) => (muted.includes(user) ? seat : []));
}
