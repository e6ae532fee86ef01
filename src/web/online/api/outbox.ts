/** A move is kept on the device until the server has answered it, and sent again until then, even after a reload. */
import i18next from 'i18next';
import type { GameReply, MoveRequest } from '../../../online/games.ts';
import { observable } from '../../lib/observable.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { toast } from '../../ui/toast.tsx';
import { unsentMoves } from '../collections.ts';
import { call, retry } from './http.ts';

/** The games whose move has failed to get through at least once. */
export const delayedMoves = observable<readonly string[]>([]);

const sending = new Set<string>();

function setDelayed(id: string, delayed: boolean): void {
  const others = delayedMoves.get().filter((other) => other !== id);
  delayedMoves.set(delayed ? [...others, id] : others);
}

export async function sendMove(user: string, id: string, body: MoveRequest): Promise<GameReply> {
  sending.add(id);
  const saved = unsentMoves.put(id, { user, body });
  try {
    return await retry(
      () => call('move', { id, body }),
      () => void saved.then(() => sending.has(id) && setDelayed(id, true)),
    );
  } finally {
    sending.delete(id);
    setDelayed(id, false);
    void saved.then(() => unsentMoves.remove(id));
  }
}

/** Sends the moves that an earlier visit left behind. Each names its turn, so none can count twice or out of place. */
export async function resendUnsentMoves(user: string): Promise<void> {
  for (const { id, value } of await unsentMoves.list()) {
    if (value.user !== user || sending.has(id)) continue;
    sendMove(user, id, value.body).catch((error: unknown) => {
      toast(`${i18next.t('online:game.moveRefused')} ${errorMessage(error)}`, { tone: 'danger' });
    });
  }
}
