import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DuplicateMove } from '../../../online/duplicates.ts';
import { call, codeOf, retry, retryNow } from '../../online/api/http.ts';
import { toast, toastError } from '../../ui/toast.tsx';
import type { RoomActions } from './use-room.ts';

/** A round is short, so a request that hangs is soon made again. */
const TIMEOUT_MS = 5000;

interface HandIn {
  /** The play that the server has yet to acknowledge. */
  readonly sending?: DuplicateMove;
  /** A try has failed. */
  readonly delayed: boolean;
  readonly send: (move: DuplicateMove) => void;
}

/** Hands in plays one request at a time, so that none overtakes a later one. Each try sends the latest. */
export function useHandIn(id: string, { noteMove, reload }: RoomActions): HandIn {
  const { t } = useTranslation('duplicate');
  const [sending, setSending] = useState<DuplicateMove>();
  const [delayed, setDelayed] = useState(false);
  const wanted = useRef<DuplicateMove>(undefined);
  const deliver = async (): Promise<void> => {
    for (let body: DuplicateMove | undefined; body !== wanted.current;) {
      const attempt = (): Promise<DuplicateMove> => {
        body = wanted.current;
        return call('playDuplicate', { id, body, timeoutMs: TIMEOUT_MS });
      };
      try {
        noteMove(await retry(attempt, () => setDelayed(true)));
      } catch (error) {
        if (codeOf(error) === 'round-closed') toast(t('status.late', { round: body?.round }), { tone: 'warning' });
        else toastError(error);
        // An earlier try may have arrived, and only its answer been lost.
        reload();
      }
    }
    wanted.current = undefined;
    setSending(undefined);
    setDelayed(false);
  };
  const send = (move: DuplicateMove): void => {
    const idle = wanted.current === undefined;
    wanted.current = move;
    setSending(move);
    if (idle) void deliver();
    else retryNow();
  };
  return { sending, delayed, send };
}
