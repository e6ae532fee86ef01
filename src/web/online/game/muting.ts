import { useQuery } from '@tanstack/react-query';
import type { ChatMessage, GameSummary } from '../../../online/games.ts';
import { queries } from '../api/queries.ts';

/** The seats of those whom the viewer has muted or blocked, once known. The server is asked only if it is `needed`. */
export function useMutedSeats({ seats }: GameSummary, needed: boolean): number[] | undefined {
  const contacts = useQuery({ ...queries.contacts(), enabled: needed }).data?.contacts;
  const muted = contacts?.filter((each) => each.muted || each.blocked).map(({ id }) => id);
  return muted && seats.flatMap(({ user = '' }, seat) => (muted.includes(user) ? seat : []));
}

/** The server stops sending a muted person's messages, but the page may hold earlier ones. */
export function useUnmutedChat(game: GameSummary, chat: readonly ChatMessage[]): ChatMessage[] {
  const needed = chat.some(({ seat }) => seat !== game.seat);
  const muted = useMutedSeats(game, needed);
  return chat.filter(({ seat }) => !muted?.includes(seat));
}
