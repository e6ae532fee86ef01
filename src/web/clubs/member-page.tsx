import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Pencil, Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router';
import type { ServerInfo } from '../../online/accounts.ts';
import type { ClubReply, Member } from '../../online/clubs.ts';
import { errorMessage } from '../i18n/error-message.ts';
import { clubPath } from '../lib/event-paths.ts';
import { call } from '../online/api/http.ts';
import { ConnectionNotice, RequireServer } from '../online/connection.tsx';
import { TaskButton } from '../online/forms.tsx';
import { useGameSetup } from '../online/home/use-game-setup.ts';
import { ratingText, settingsText } from '../online/labels.tsx';
import { Button } from '../ui/button.tsx';
import { Switch } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page, Section } from '../ui/page.tsx';
import { TableHead } from '../ui/table-head.tsx';
import { MemberDialog } from './member-dialog.tsx';
import { directs, MemberLink, memberOf, nameOf, recordText, spreadText } from './members.tsx';
import { BackToClub, RequireClub } from './require-club.tsx';
import { Results } from './results.tsx';
import { retryInterval } from './use-club.ts';

function Invitation({ server, id, name }: { server: ServerInfo; id: string; name: string }): ReactNode {
  const { t } = useTranslation('clubs');
  const setup = useGameSetup(server);
  const [rated, setRated] = useState(true);
  if (!setup) return null;
  const { choices, rules, tiles } = setup;
  return (
    <div className="card stack">
      <Switch
        label={t('member.rated')}
        hint={settingsText(t, { ...choices, ...rules, tiles, rated })}
        checked={rated}
        onChange={setRated}
      />
      <div className="row">
        <TaskButton variant="primary" icon={Swords} run={() => setup.invite({ id, name }, rated)}>
          {t('member.play')}
        </TaskButton>
      </div>
    </div>
  );
}

function MemberView({ club, member, server }: { club: ClubReply; member: Member; server: ServerInfo }): ReactNode {
  const { t } = useTranslation('clubs');
  const [changing, setChanging] = useState(false);
  const { id, user, name, role, rating } = member;
  const { data, error } = useQuery({
    queryKey: ['member', id, club.version],
    queryFn: () => call('memberRecords', { id }),
    placeholderData: keepPreviousData,
    refetchInterval: retryInterval,
  });
  const facts = [
    t(`roles.${role}`),
    user === null && name !== '' && t('member.noAccount'),
    rating.games > 0 && `${t('ladder.rating')} ${ratingText(rating)} · ${t('ladder.record')} ${recordText(member)}`,
  ];
  const actions = name !== '' && (directs(club) || id === club.you) && (
    <Button size="small" icon={Pencil} onClick={() => setChanging(true)}>
      {t('member.change')}
    </Button>
  );
  return (
    <Page title={nameOf(member)} lead={facts.filter(Boolean).join(' · ')} actions={actions}>
      <BackToClub club={club} />
      <ConnectionNotice />
      {user !== null && role !== 'former' && club.you !== null && club.you !== id && (
        <Invitation server={server} id={user} name={name} />
      )}
      {!!error && !data && <Notice tone="warning">{errorMessage(error)}</Notice>}
      {data && (
        <div className="columns club-columns">
          {data.records.length > 0 && (
            <Section title={t('member.against')}>
              <table className="data-table club-table">
                <TableHead name={t('ladder.member')} figures={[t('ladder.record'), t('member.spread')]} />
                <tbody>
                  {data.records.map((record) => (
                    <tr key={record.opponent} aria-current={record.opponent === club.you || undefined}>
                      <th scope="row">
                        <MemberLink club={club} id={record.opponent} />
                      </th>
                      <td className="number">{recordText(record)}</td>
                      <td className="number">{spreadText(record.spread)}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            </Section>
          )}
          <Results club={club} results={data.results} />
        </div>
      )}
      {changing && <MemberDialog club={club} member={member} onClose={() => setChanging(false)} />}
    </Page>
  );
}

export default function MemberPage(): ReactNode {
  const { t } = useTranslation('clubs');
  const { id = '', member: memberId = '' } = useParams();
  return (
    <RequireServer title={t('title')}>
      {(server) => (
        <RequireClub key={id} id={id}>
          {(club) => {
            const member = memberOf(club, memberId);
            if (!member) return <Navigate to={clubPath(id)} replace />;
            return <MemberView key={memberId} {...{ club, member, server }} />;
          }}
        </RequireClub>
      )}
    </RequireServer>
  );
}
