import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useRef } from 'react';
import type { Duplicate, DuplicateControl, DuplicateMove, DuplicateReply } from '../../../online/duplicates.ts';
import { queryClient, reloadQueries } from '../../lib/query.ts';
import { call, codeOf, isTransient } from '../../online/api/http.ts';
import { useFeed } from '../../online/api/use-feed.ts';
import { type RoomState, withMessage, withMove, withReply } from './room-state.ts';

const POLL_MS = 3000;

export interface RoomActions {
  readonly join: () => Promise<void>;
  readonly control: (body: DuplicateControl) => Promise<void>;
  /** Takes note of a play that the server has acknowledged. */
  readonly noteMove: (move: DuplicateMove) => void;
  readonly reload: () => void;
}

export interface LiveRoom {
  /** It stays while the server is away. */
  readonly room?: RoomState;
  readonly error: unknown;
  readonly actions: RoomActions;
}

/** A room that follows its changes. Use it inside `RequireServer`. */
export function useRoom(id: string, user: string | undefined): LiveRoom {
  const heard = useRef<Duplicate>(undefined);
  const { queryKey, update, ask, actions } = useMemo(() => {
    const queryKey = ['duplicate', id, user];
    const update = (change: (known: RoomState) => RoomState): void =>
      void queryClient.setQueryData<RoomState>(queryKey, (known) => known && change(known));
    const ask = async (request: () => Promise<DuplicateReply>): Promise<RoomState> => {
      const sent = Date.now();
      const reply = await request();
      return withReply(queryClient.getQueryData(queryKey), reply, sent, Date.now());
    };
    const write = async (request: () => Promise<DuplicateReply>): Promise<void> => {
      const state = await ask(request);
      update(({ moves }) => ({ ...state, moves }));
    };
    const reload = (): void => void reloadQueries(queryKey);
    const actions: RoomActions = {
      reload,
      join: () => write(() => call('joinDuplicate', { id })),
      control: (body) => write(() => call('controlDuplicate', { id, body })),
      noteMove({ round, move }) {
        // A fetch that is on its way may not have seen the play.
        if (queryClient.isFetching({ queryKey }) > 0) void reloadQueries(queryKey);
        update((known) => withMove(known, round, move));
      },
    };
    return { queryKey, update, ask, actions };
  }, [id, user]);

  const { data, error, refetch } = useQuery({
    queryKey,
    queryFn: async () => {
      const state = await ask(() => call('getDuplicate', { id }));
      return heard.current ? withMessage(state, heard.current) : state;
    },
    refetchOnWindowFocus: true,
    refetchInterval: ({ state }) => isTransient(state.error) && POLL_MS,
  });
  useFeed('duplicate', id, (message) => {
    if (message.type !== 'duplicate') return void refetch({ cancelRefetch: false });
    const { duplicate } = message;
    heard.current = duplicate;
    // The summary lists the player's own plays, and some may have come from another device.
    if (duplicate.phase === 'over' && data && data.phase !== 'over') actions.reload();
    update((known) => withMessage(known, duplicate));
  });
  return { room: codeOf(error) === 'no-such-event' ? undefined : data, error, actions };
}

/** Keeps `submitted` fresh while a round is open. The socket does not carry it, so that a play costs no broadcast. */
export function useSubmittedCount({ id, phase }: RoomState): void {
  useEffect(() => {
    if (phase !== 'open') return undefined;
    const poll = (): void => void queryClient.refetchQueries({ queryKey: ['duplicate', id] }, { cancelRefetch: false });
    poll();
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, [id, phase]);
}

/** Whether the user opened the room, or directs its club. */
export function useIsHost({ host, club }: Duplicate, user: string | undefined): boolean {
  const { data } = useQuery({
    queryKey: ['duplicate-hosts', user],
    queryFn: () => call('listClubs'),
    enabled: user !== undefined && club !== null && host !== user,
  });
  return host === user || !!data?.clubs.some(({ id, role }) => id === club && role === 'director');
}
