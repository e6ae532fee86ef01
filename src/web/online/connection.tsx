import './online.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ServerInfo } from '../../online/accounts.ts';
import { useObservable } from '../lib/observable.ts';
import { errorMessage } from '../i18n/error-message.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Loading, Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { codeOf } from './api/http.ts';
import { isStaticHost, refreshSession, useSession } from './api/session.ts';
import { disconnected } from './api/socket.ts';
import { useConnection } from './api/use-connection.ts';

function ServerUnavailable({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation('online');
  const kind = isStaticHost(error) ? 'static' : codeOf(error) === 'unreachable' ? 'offline' : undefined;
  return (
    <section className="card stack narrow">
      <h2>{t(`absent.${kind ?? 'other'}.title`)}</h2>
      <p className="muted">{kind ? t(`absent.${kind}.text`) : errorMessage(error)}</p>
      <div className="row">
        <LinkButton to="/link" variant={kind === 'static' ? 'primary' : undefined}>
          {t('play:byLink.title')}
        </LinkButton>
        <LinkButton to="/play" variant={kind === 'static' ? undefined : 'primary'}>
          {t('absent.playHere')}
        </LinkButton>
        {kind !== 'static' && <Button onClick={() => void refreshSession()}>{t('ui:retry')}</Button>}
      </div>
    </section>
  );
}

interface RequireServerProps {
  /** The heading for as long as there is no server to show the page from. */
  readonly title: string;
  readonly children: (server: ServerInfo) => ReactNode;
}

type ConnectedProps = Pick<RequireServerProps, 'children'> & { server: ServerInfo; answered: boolean };

function Connected({ server, answered, children }: ConnectedProps): ReactNode {
  useConnection(server.user?.id ?? null, answered);
  return children(server);
}

/** Shows a page once the server has answered, or offline to someone with an account. Otherwise it says why not. */
export function RequireServer({ title, children }: RequireServerProps): ReactNode {
  const { t } = useTranslation('online');
  const { server, answered, error } = useSession();
  if (server) return <Connected {...{ server, answered }}>{children}</Connected>;
  return (
    <Page title={title}>{error ? <ServerUnavailable error={error} /> : <Loading>{t('connecting')}</Loading>}</Page>
  );
}

export function ConnectionNotice(): ReactNode {
  const { t } = useTranslation('online');
  return useObservable(disconnected) && <Notice tone="warning">{t('reconnecting')}</Notice>;
}
