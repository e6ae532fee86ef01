import { Pause, Play, SkipForward, Square } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { TaskButton } from '../../online/forms.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { toastError } from '../../ui/toast.tsx';
import { useSubmittedCount } from './use-room.ts';
import type { RoomProps } from './with-room.tsx';

export function SubmittedCount({ room }: Pick<RoomProps, 'room'>): ReactNode {
  const { t } = useTranslation('duplicate');
  useSubmittedCount(room);
  return room.phase === 'open' && t('host.submitted', { submitted: room.submitted, players: room.table.length });
}

/** The buttons that move a room on. Each names the phase that it ends, so a late tap cannot end the next. */
export function HostControls({ room, actions: { control } }: Pick<RoomProps, 'room' | 'actions'>): ReactNode {
  const { t } = useTranslation('duplicate');
  const { phase, round, paused } = room;
  const [closing, setClosing] = useState<number>();
  if (phase === 'over') return null;
  const advance = (): Promise<void> => control({ phase, round });
  return (
    <>
      {phase === 'open' ? (
        <Button icon={Square} onClick={() => setClosing(round)}>
          {t('host.close')}
        </Button>
      ) : (
        <TaskButton variant="primary" icon={phase === 'waiting' ? Play : SkipForward} run={advance}>
          {t(phase === 'waiting' ? 'host.start' : 'next')}
        </TaskButton>
      )}
      {phase !== 'waiting' && (
        <TaskButton icon={paused ? Play : Pause} run={() => control({ paused: !paused })}>
          {t(paused ? 'host.resume' : phase === 'open' ? 'host.pauseAfter' : 'host.pause')}
        </TaskButton>
      )}
      {phase === 'open' && closing === round && (
        <ConfirmDialog
          title={t('host.closeTitle', { round })}
          confirm={t('host.close')}
          onConfirm={() => void advance().catch(toastError)}
          onClose={() => setClosing(undefined)}
        >
          <p>
            <SubmittedCount room={room} />
          </p>
          <p>{t('host.closeText')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
