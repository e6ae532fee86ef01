import { MonitorUp, Printer, QrCode } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ServerInfo } from '../../online/accounts.ts';
import { eventPath } from '../lib/event-paths.ts';
import { ShareLink } from '../online/share-link.tsx';
import { directPath, projectorPath } from '../tournament/paths.ts';
import { LinkButton } from '../ui/button.tsx';
import { Section } from '../ui/page.tsx';
import { useDirecting } from './shared/directing.ts';

export function SharePanel({ server }: { server: ServerInfo }): ReactNode {
  const { t } = useTranslation('director');
  const { id, venue } = useDirecting().tournament;
  return (
    <>
      <Section title={t('share.hall')}>
        {venue !== 'online' && <p className="small muted">{t('cards.about')}</p>}
        <div className="row">
          {venue !== 'online' && (
            <LinkButton icon={QrCode} to={`${directPath(id)}/cards`}>
              {t('cards.title')}
            </LinkButton>
          )}
          <LinkButton icon={MonitorUp} to={projectorPath(id)} target="_blank">
            {t('share.projector')}
          </LinkButton>
          {['pairings', 'standings'].map((tab) => (
            <LinkButton key={tab} icon={Printer} to={`${eventPath('tournament', id)}?tab=${tab}`}>
              {t(`share.print.${tab}`)}
            </LinkButton>
          ))}
        </div>
      </Section>
      <Section title={t('share.public')}>
        <p className="small muted">{t('share.publicHint')}</p>
        <ShareLink label={t('share.link')} path={eventPath('tournament', id)} addresses={server.addresses} />
      </Section>
    </>
  );
}
