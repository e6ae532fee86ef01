import { Bell, BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useObservable } from '../lib/observable.ts';
import { TaskButton } from './forms.tsx';
import { pushState, turnPushOff, turnPushOn } from './api/push.ts';

/** A button that turns notifications on, for as long as they are off and could be on. */
export function PushOffer({ pushKey }: { pushKey: string }): ReactNode {
  const { t } = useTranslation('online');
  if (useObservable(pushState) !== 'off') return null;
  return (
    <TaskButton icon={Bell} run={() => turnPushOn(pushKey)}>
      {t('push.turnOn')}
    </TaskButton>
  );
}

export function PushSettings({ pushKey }: { pushKey: string }): ReactNode {
  const { t } = useTranslation('online');
  const state = useObservable(pushState);
  return (
    <>
      <output className="muted small">{state !== 'unknown' && t(`push.${state}`)}</output>
      {(state === 'on' || state === 'off') && (
        <div className="row">
          <TaskButton
            icon={state === 'on' ? BellOff : Bell}
            run={state === 'on' ? turnPushOff : () => turnPushOn(pushKey)}
          >
            {t(state === 'on' ? 'push.turnOff' : 'push.turnOn')}
          </TaskButton>
        </div>
      )}
    </>
  );
}
