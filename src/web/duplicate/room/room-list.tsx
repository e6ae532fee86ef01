import { useQuery } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { errorMessage } from '../../i18n/error-message.ts';
import { eventPath, newEventPath } from '../../lib/event-paths.ts';
import { useObservable } from '../../lib/observable.ts';
import { fromNow } from '../../lib/time.ts';
import { call } from '../../online/api/http.ts';
import { lastSession } from '../../online/api/last-session.ts';
import { LinkButton } from '../../ui/button.tsx';
import { Section } from '../../ui/page.tsx';

/** The user's rooms. No server is asked on behalf of someone who has no account. */
export function RoomList(): ReactNode {
  const { t, i18n } = useTranslation('duplicate');
  const user = useObservable(lastSession)?.user?.id;
  const { data, error } = useQuery({
    queryKey: ['duplicates', user],
    queryFn: () => call('listDuplicates'),
    enabled: user !== undefined,
    refetchOnWindowFocus: true,
  });
  return (
    <Section title={t('rooms.title')}>
      <p className="muted small">{t('rooms.about')}</p>
      <LinkButton to={newEventPath('duplicate')} icon={Users}>
        {t('rooms.open')}
      </LinkButton>
      {error && <p className="muted small">{errorMessage(error)}</p>}
      {data && data.duplicates.length > 0 && (
        <ul className="duplicate-rooms" aria-label={t('rooms.yours')}>
          {data.duplicates.map(({ id, name, phase, createdAt }) => (
            <li key={id}>
              <Link to={eventPath('duplicate', id)}>
                <bdi>{name}</bdi>
              </Link>
              <span className="muted small">{fromNow(i18n.language, createdAt)}</span>
              <span className="badge" data-tone={phase === 'over' ? undefined : 'info'}>
                {t(`phase.${phase === 'closed' ? 'open' : phase}`)}
              </span>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
