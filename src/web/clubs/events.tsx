import { CalendarDays, Copy, Radio, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { ClubReply } from '../../online/clubs.ts';
import { eventPath, newEventPath } from '../lib/event-paths.ts';
import { useShowMore } from '../online/home/show-more.tsx';
import { LinkButton } from '../ui/button.tsx';
import { Section } from '../ui/page.tsx';
import { directs } from './members.tsx';

const ICONS = { tournament: Trophy, league: CalendarDays, duplicate: Copy, broadcast: Radio };
const KINDS = ['tournament', 'league', 'duplicate', 'broadcast'] as const;
const URGENCY = { running: 0, planned: 1, finished: 2, cancelled: 2 };

export function Events({ club }: { club: ClubReply }): ReactNode {
  const { t, i18n } = useTranslation('clubs');
  const [events, more] = useShowMore(club.events.toSorted((a, b) => URGENCY[a.status] - URGENCY[b.status]));
  return (
    <Section title={t('events.title')}>
      {events.length === 0 && <p className="muted">{t('events.none')}</p>}
      <ul className="club-links">
        {events.map(({ kind, id, name, status, createdAt }) => {
          const Icon = ICONS[kind];
          return (
            <li key={id}>
              <Link to={eventPath(kind, id)}>
                <Icon size={22} aria-hidden />
                <span>
                  <strong>
                    <bdi>{name}</bdi>
                  </strong>{' '}
                  <small className="muted">
                    {t(`kinds.${kind}`)} ·{' '}
                    {new Date(createdAt).toLocaleDateString(i18n.language, { dateStyle: 'medium' })}
                  </small>
                </span>
                <span className="badge" data-tone={status === 'running' ? 'good' : undefined}>
                  {t(`statuses.${status}`)}
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
      {more}
      {directs(club) && (
        <>
          <h3>{t('events.start')}</h3>
          <div className="club-starts">
            {KINDS.map((kind) => (
              <LinkButton key={kind} to={newEventPath(kind, club.id)} icon={ICONS[kind]} size="small">
                {t(`kinds.${kind}`)}
              </LinkButton>
            ))}
          </div>
        </>
      )}
    </Section>
  );
}
