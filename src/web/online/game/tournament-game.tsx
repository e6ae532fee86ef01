/** What differs in a game that a tournament has made. */
import { Trophy } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { eventPath } from '../../lib/event-paths.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toastError } from '../../ui/toast.tsx';
import { call } from '../api/http.ts';

type LinkProps = { readonly id: string } & Pick<ComponentProps<typeof LinkButton>, 'variant' | 'size'>;

export function TournamentLink({ id, ...look }: LinkProps): ReactNode {
  const { t } = useTranslation('online');
  return (
    <LinkButton to={eventPath('tournament', id)} icon={Trophy} {...look}>
      {t('tournament.back')}
    </LinkButton>
  );
}

export function TournamentNotice({ id, seated }: { id: string; seated?: boolean }): ReactNode {
  const { t } = useTranslation('online');
  return (
    <Notice action={<TournamentLink id={id} size="small" />}>
      {t(seated ? 'tournament.waiting' : 'tournament.game')}
    </Notice>
  );
}

export function ForfeitButton({ game }: { game: string }): ReactNode {
  const { t } = useTranslation('online');
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t('tournament.forfeit')}</Button>
      {asking && (
        <ConfirmDialog
          danger
          title={t('tournament.forfeitTitle')}
          confirm={t('tournament.forfeit')}
          onConfirm={() => void call('leave', { id: game }).catch(toastError)}
          onClose={() => setAsking(false)}
        >
          <p>{t('tournament.forfeitHelp')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
