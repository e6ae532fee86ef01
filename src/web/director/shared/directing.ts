/** What every part of the console reads, and the one way in which it writes. */
import { createContext, use, useEffect, useRef, useState } from 'react';
import type { BodyOf } from '../../../online/routes.ts';
import type { TournamentReply } from '../../../online/tournaments.ts';
import { call, retry } from '../../online/api/http.ts';
import { newId } from '../../storage/collection.ts';

export type Request = BodyOf<'direct'>;

export interface Writer {
  /** Sends an act after those before it, again and again until the server answers. */
  readonly act: (request: Request) => Promise<TournamentReply>;
  readonly importResults: (text: string, fileName: string) => Promise<TournamentReply>;
  /** How many writes the server has yet to answer, and whether one has had to be repeated. */
  readonly unsent: number;
  readonly delayed: boolean;
  /** The key of the last write that was accepted, by which the log shows what it did. */
  readonly lastKey: string | undefined;
}

export interface Directing extends Writer {
  readonly tournament: TournamentReply;
  readonly nameOf: (player: string) => string;
  readonly divisionName: (division: string) => string;
}

export const DirectingContext = createContext<Directing | undefined>(undefined);

export const useDirecting = (): Directing => use(DirectingContext)!;

export function useWriter(id: string, onReply: (reply: TournamentReply) => void, onRefusal: () => void): Writer {
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const [unsent, setUnsent] = useState(0);
  const [delayed, setDelayed] = useState(false);
  const [lastKey, setLastKey] = useState<string>();
  useEffect(() => {
    if (unsent === 0) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [unsent]);

  const write = async (send: (key: string) => Promise<TournamentReply>): Promise<TournamentReply> => {
    const key = newId();
    const sent = queue.current.then(() =>
      retry(
        () => send(key),
        () => setDelayed(true),
      ),
    );
    queue.current = sent.catch(() => undefined);
    setUnsent((count) => count + 1);
    try {
      const reply = await sent;
      onReply(reply);
      setLastKey(key);
      return reply;
    } catch (error) {
      // The likely cause is a change that this page has not seen.
      onRefusal();
      throw error;
    } finally {
      setUnsent((count) => count - 1);
      setDelayed(false);
    }
  };
  return {
    act: (request) => write((key) => call('direct', { id, body: { ...request, key } })),
    importResults: (text, fileName) => write((key) => call('importResults', { id, body: { text, fileName, key } })),
    unsent,
    delayed,
    lastKey,
  };
}
