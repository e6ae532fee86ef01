import { Check } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import type { GameReply } from '../../../online/games.ts';
import { MINUTE_MS } from '../../../rules/game-rules.ts';
import { Button } from '../../ui/button.tsx';
import { toastError } from '../../ui/toast.tsx';
import { call, isTransient } from '../api/http.ts';
import { ARRIVES_READY } from '../paths.ts';
import { repeatWhileVisible } from './repeat-while-visible.ts';

/** A page that is left open must not go on saying that its player is there. */
const LAPSE_MS = 5 * MINUTE_MS;

export interface Readiness {
  readonly ready: boolean;
  readonly setReady: (ready: boolean) => void;
}

/** Whether the player has said that they are ready. The server is told so only while they can see the page. */
export function useReadiness(id: string, awaited: boolean, accept: (reply: GameReply) => void): Readiness {
  const arrival = useLocation().state as Partial<typeof ARRIVES_READY> | null;
  const [ready, setReady] = useState(arrival?.ready === true);
  const onRefusal = useEffectEvent((error: unknown) => {
    if (isTransient(error)) return;
    setReady(false);
    toastError(error);
  });
  useEffect(() => {
    const lapse = ready ? setTimeout(() => setReady(false), LAPSE_MS) : undefined;
    return () => clearTimeout(lapse);
  }, [ready]);
  useEffect(() => {
    if (!ready || !awaited) return undefined;
    const renew = (): void => void call('ready', { id, body: { ready: true } }).then(accept, onRefusal);
    // If this does not get through, being ready lapses by itself.
    const withdraw = (): void =>
      void call('ready', { id, body: { ready: false }, keepalive: true }).then(accept, () => undefined);
    if (!document.hidden) renew();
    const stop = repeatWhileVisible(renew, withdraw);
    addEventListener('pagehide', withdraw);
    return () => {
      stop();
      removeEventListener('pagehide', withdraw);
      withdraw();
    };
  }, [id, ready, awaited, accept]);
  return { ready, setReady };
}

export function ReadyCheck({ ready, setReady }: Readiness): ReactNode {
  const { t } = useTranslation('online');
  return (
    <div className="card ready-check" data-ready={ready || undefined}>
      <output>{t(ready ? 'ready.said' : 'ready.ask')}</output>
      <Button {...(!ready && { variant: 'primary', size: 'large', icon: Check })} onClick={() => setReady(!ready)}>
        {t(ready ? 'ready.no' : 'ready.yes')}
      </Button>
    </div>
  );
}
