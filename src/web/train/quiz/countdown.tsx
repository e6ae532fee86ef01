import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';

const HURRY = 3;

/** It stands still while the page is hidden, so that a phone call fails no card. */
export function Countdown({ seconds, onEnd }: { seconds: number; onEnd: () => void }): ReactNode {
  const { t } = useTranslation('train');
  const [left, setLeft] = useState(seconds);
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    let ticks = 0;
    const timer = setInterval(() => {
      if (document.hidden) return;
      setLeft(seconds - ++ticks);
      if (ticks < seconds) return;
      clearInterval(timer);
      end();
    }, 1000);
    return () => clearInterval(timer);
  }, [seconds]);
  return (
    <span role="timer" className="badge quiz-clock" data-tone={left <= HURRY ? 'danger' : 'info'}>
      {t('seconds', { value: left })}
    </span>
  );
}
