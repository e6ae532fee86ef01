import './director.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import type { ServerInfo } from '../../online/accounts.ts';
import type { TournamentReply } from '../../online/tournaments.ts';
import { eventPath } from '../lib/event-paths.ts';
import { RequireServer } from '../online/connection.tsx';
import { SignInLink } from '../online/forms.tsx';
import { useTournament } from '../tournament/use-tournament.ts';
import { LinkButton } from '../ui/button.tsx';
import { FailureNotice, Loading, Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';

export interface Directed {
  readonly server: ServerInfo;
  readonly tournament: TournamentReply;
  readonly reload: () => void;
}

type Content = (directed: Directed) => ReactNode;

export function NotADirector({ server }: { server: ServerInfo }): ReactNode {
  const { t } = useTranslation('director');
  return (
    <Notice>
      {t('notDirector')} {!server.user && <SignInLink />}
    </Notice>
  );
}

function Loaded({ id, server, children }: { id: string; server: ServerInfo; children: Content }): ReactNode {
  const { t } = useTranslation('director');
  const { tournament, error, reload } = useTournament(id);
  if (tournament?.you?.director) return children({ server, tournament, reload });
  if (!tournament) {
    return (
      <Page title={t('title')}>
        {error ? <FailureNotice error={error} onRetry={reload} /> : <Loading>{t('online:connecting')}</Loading>}
      </Page>
    );
  }
  return (
    <Page
      title={tournament.name}
      actions={<LinkButton to={eventPath('tournament', id)}>{t('share.public')}</LinkButton>}
    >
      <NotADirector server={server} />
    </Page>
  );
}

/** Follows the tournament in the address, and shows a page about it to its directors alone. */
export function RequireDirector({ children }: { children: Content }): ReactNode {
  const { t } = useTranslation('director');
  const { id = '' } = useParams();
  return (
    <RequireServer title={t('title')}>
      {(server) => (
        <Loaded key={id} {...{ id, server }}>
          {children}
        </Loaded>
      )}
    </RequireServer>
  );
}
