import './tournament.css';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import type { ServerInfo } from '../../online/accounts.ts';
import type { TournamentReply } from '../../online/tournaments.ts';
import { codeOf } from '../online/api/http.ts';
import { RequireServer } from '../online/connection.tsx';
import { FailureNotice, Loading, Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { resumeReports } from './unsent-reports.ts';
import { useTournament } from './use-tournament.ts';

export interface TournamentProps {
  readonly tournament: TournamentReply;
  readonly server: ServerInfo;
}

type View = (props: TournamentProps) => ReactNode;

function Loaded({ id, server, view: View }: { id: string; server: ServerInfo; view: View }): ReactNode {
  const { t } = useTranslation('tournament');
  const { tournament, error, reload } = useTournament(id);
  useEffect(resumeReports, []);
  if (tournament) return <View {...{ tournament, server }} />;
  return (
    <Page title={t('title')}>
      {['no-such-event', 'bad-request'].includes(codeOf(error)) ? (
        <Notice tone="warning">{t('missing')}</Notice>
      ) : error ? (
        <FailureNotice error={error} onRetry={reload} />
      ) : (
        <Loading>{t('online:connecting')}</Loading>
      )}
    </Page>
  );
}

/** Shows the tournament in the address once it has come, and keeps it live. */
export function WithTournament({ view }: { view: View }): ReactNode {
  const { t } = useTranslation('tournament');
  const { id = '' } = useParams();
  return <RequireServer title={t('title')}>{(server) => <Loaded key={id} {...{ id, server, view }} />}</RequireServer>;
}
