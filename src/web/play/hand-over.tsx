import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button.tsx';
import { useDelay } from '../ui/hooks.ts';

/** Long enough that the tap or the Enter which ended the last turn, however it is repeated, is over. */
const WAIT_MS = 1000;

/** Stands between two turns on a shared device, in place of the rack and the buttons. */
export function HandOver({ name, onReady }: { name: string; onReady: () => void }): ReactNode {
  const { t } = useTranslation('play');
  const armed = useDelay(WAIT_MS);
  return (
    <section className="hand-over" aria-labelledby="hand-over">
      <h2 id="hand-over">{t('handOver.title', { name })}</h2>
      <p className="small">{t('handOver.help')}</p>
      <Button
        variant="primary"
        icon={Eye}
        aria-disabled={!armed}
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- the control that had the focus has just gone with the rack
        autoFocus
        // The Enter that made the last play may still be held down.
        onKeyDown={(event) => event.repeat && event.preventDefault()}
        onClick={armed ? onReady : undefined}
      >
        {t('reveal', { name })}
      </Button>
    </section>
  );
}
