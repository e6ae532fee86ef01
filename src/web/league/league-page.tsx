import { useQuery } from '@tanstack/react-query';
import { Trophy, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import type { ServerInfo } from '../../online/accounts.ts';
import type { ClubReply, LeagueReply } from '../../online/clubs.ts';
import { currentMembers, directs, memberChoices, MemberLink } from '../clubs/members.tsx';
import { BackToClub, RequireClub, Unavailable } from '../clubs/require-club.tsx';
import { retryInterval } from '../clubs/use-club.ts';
import { eventPath } from '../lib/event-paths.ts';
import { queryClient, reloadQueries } from '../lib/query.ts';
import { fromNow, timeOfDay } from '../lib/time.ts';
import { call } from '../online/api/http.ts';
import { ConnectionNotice, RequireServer } from '../online/connection.tsx';
import { TaskButton } from '../online/forms.tsx';
import { useShowMore } from '../online/home/show-more.tsx';
import { SelectField } from '../ui/fields.tsx';
import { Page, Section } from '../ui/page.tsx';
import { toastError } from '../ui/toast.tsx';
import { Directing } from './directing.tsx';
import { HowItWorks } from './how-it-works.tsx';

const keyOf = (id: string): string[] => ['league', id];

function noteLeague(league: LeagueReply): void {
  queryClient.setQueryData(keyOf(league.id), league);
}

interface LeagueProps {
  readonly league: LeagueReply;
  readonly club: ClubReply;
}

function Seasons({ league: { seasons } }: Pick<LeagueProps, 'league'>): ReactNode {
  const { t, i18n } = useTranslation('league');
  const [shown, more] = useShowMore(seasons);
  if (seasons.length === 0) return null;
  return (
    <Section title={t('seasons')}>
      <ul className="club-links">
        {shown.map(({ season, tournament, startedAt }, at) => (
          <li key={season}>
            <Link to={eventPath('tournament', tournament)}>
              <Trophy size={22} aria-hidden />
              <span>
                <strong>{t('season', { season })}</strong>{' '}
                <small className="muted">
                  {new Date(startedAt).toLocaleDateString(i18n.language, { dateStyle: 'medium' })}
                </small>
              </span>
              {at === 0 && (
                <span className="badge" data-tone="good">
                  {t('latest')}
                </span>
              )}
            </Link>
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}

function NextSeason({ league: { id, nextAt, players }, club }: LeagueProps): ReactNode {
  const { t, i18n } = useTranslation('league');
  const members = currentMembers(club);
  const [shown, more] = useShowMore(members.filter((member) => players.includes(member.id)));
  const others = members.filter((member) => member.user !== null && !players.includes(member.id));
  const isIn = club.you !== null && players.includes(club.you);
  const enter = async (entered: boolean, member?: string): Promise<void> =>
    noteLeague(await call('enterLeague', { id, body: { entered, member } }));
  return (
    <Section title={t('next.title')}>
      <p>
        {nextAt === null
          ? t('next.noDate')
          : t('next.starts', { relative: fromNow(i18n.language, nextAt), date: timeOfDay(i18n.language, nextAt) })}{' '}
        {players.length < 2 && t('next.needsTwo')} {isIn && <strong>{t('next.youAreIn')}</strong>}
      </p>
      {club.you === null ? (
        <p className="muted">{t('clubs:join.ask')}</p>
      ) : (
        <div className="row">
          <TaskButton variant={isIn ? 'secondary' : 'primary'} run={() => enter(!isIn)}>
            {t(isIn ? 'next.leave' : 'next.join')}
          </TaskButton>
        </div>
      )}
      <h3>{t('next.players', { number: players.length })}</h3>
      <ul className="person-rows club-results">
        {shown.map((member) => (
          <li key={member.id}>
            <div>
              <MemberLink club={club} id={member.id} />
            </div>
            {directs(club) && (
              <TaskButton
                variant="quiet"
                size="small"
                icon={X}
                aria-label={t('next.remove', { name: member.name })}
                data-icon-only
                run={() => enter(false, member.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {more}
      {directs(club) && others.length > 0 && (
        <SelectField
          label={t('next.add')}
          value=""
          options={memberChoices(others)}
          onChange={(member) => void enter(true, member).catch(toastError)}
        />
      )}
    </Section>
  );
}

function League({ league, club, server }: LeagueProps & { server: ServerInfo }): ReactNode {
  // A league's changes are its club's.
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- each version asks for a reload
  useEffect(() => void reloadQueries(keyOf(league.id)), [league.id, club.version]);
  return (
    <Page title={league.name}>
      <BackToClub club={club} />
      <ConnectionNotice />
      <Seasons league={league} />
      <div className="columns club-columns">
        <NextSeason league={league} club={club} />
        <HowItWorks settings={league} />
      </div>
      {directs(club) && <Directing league={league} server={server} onChange={noteLeague} />}
    </Page>
  );
}

function LiveLeague({ id, server }: { id: string; server: ServerInfo }): ReactNode {
  const { data: league, error } = useQuery({
    queryKey: keyOf(id),
    queryFn: () => call('getLeague', { id }),
    refetchInterval: retryInterval,
  });
  if (!league) return <Unavailable error={error} />;
  return <RequireClub id={league.club.id}>{(club) => <League {...{ league, club, server }} />}</RequireClub>;
}

export default function LeaguePage(): ReactNode {
  const { t } = useTranslation('clubs');
  const { id = '' } = useParams();
  return (
    <RequireServer title={t('kinds.league')}>{(server) => <LiveLeague key={id} {...{ id, server }} />}</RequireServer>
  );
}
