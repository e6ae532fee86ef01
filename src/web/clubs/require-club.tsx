import './clubs.css';
import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { ClubReply } from '../../online/clubs.ts';
import { errorMessage } from '../i18n/error-message.ts';
import { clubPath, CLUBS_PATH } from '../lib/event-paths.ts';
import { codeOf } from '../online/api/http.ts';
import { SignInLink } from '../online/forms.tsx';
import { LinkButton } from '../ui/button.tsx';
import { Loading, Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { useClub } from './use-club.ts';

/** The page while a club or a league loads, or in its place. */
export function Unavailable({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation('clubs');
  const code = codeOf(error);
  const action = code === 'server-closed' ? <SignInLink /> : <LinkButton to={CLUBS_PATH}>{t('yours')}</LinkButton>;
  return (
    <Page title={t('title')}>
      {error ? (
        <Notice tone="warning" action={action}>
          {code === 'no-such-event' ? t('gone') : code === 'server-closed' ? t('closed') : errorMessage(error)}
        </Notice>
      ) : (
        <Loading>{t('online:connecting')}</Loading>
      )}
    </Page>
  );
}

interface RequireClubProps {
  readonly id: string;
  readonly invite?: string;
  readonly children: (club: ClubReply) => ReactNode;
}

/** Use it inside `RequireServer`. */
export function RequireClub({ id, invite, children }: RequireClubProps): ReactNode {
  const { club, error } = useClub(id, invite);
  return club ? children(club) : <Unavailable error={error} />;
}

export function BackToClub({ club }: { club: ClubReply }): ReactNode {
  return (
    <Link className="club-back" to={clubPath(club.id)}>
      <ChevronLeft size={18} aria-hidden />
      <bdi>{club.name}</bdi>
    </Link>
  );
}
