import './online.css';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { ServerInfo } from '../../online/accounts.ts';
import { useObservable } from '../lib/observable.ts';
import { errorMessage } from '../i18n/error-message.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Loading, Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { codeOf } from './api/http.ts';
import { resendUnsentMoves } from './api/outbox.ts';
import { syncPush } from './api/push.ts';
import { reloadStaleLists } from './api/queries.ts';
import { isStaticHost, refreshSession, useSession } from './api/session.ts';
import { connect, disconnected, disconnect, listen } from './api/socket.ts';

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

/** Holds a socket open as the user, or anonymously, and notices when the server sees someone else. */
function useConnection({ user, pushKey }: ServerInfo): void {
  const id = user?.id ?? null;
  useEffect(() => {
    connect();
    const stop = listen((message) => {
      reloadStaleLists(message);
      const signedOut = message.type === 'error' && message.error === 'not-signed-in';
      if (signedOut || (message.type === 'hello' && message.user !== id)) void refreshSession();
    });
    if (id !== null) void Promise.all([resendUnsentMoves(id), syncPush(pushKey)]);
    return () => {
      stop();
      disconnect();
    };
  }, [id, pushKey]);
}

interface RequireServerProps {
  /** The heading for as long as there is no server to show the page from. */
  readonly title: string;
  readonly children: (server: ServerInfo) => ReactNode;
}

function Connected({ server, children }: Pick<RequireServerProps, 'children'> & { server: ServerInfo }): ReactNode {
  useConnection(server);
  return children(server);
}

/** Shows a page once the server has answered, and otherwise says plainly why it cannot. */
export function RequireServer({ title, children }: RequireServerProps): ReactNode {
  const { t } = useTranslation('online');
  const { server, error } = useSession();
  if (server) return <Connected server={server}>{children}</Connected>;
  return (
    <Page title={title}>{error ? <ServerUnavailable error={error} /> : <Loading>{t('connecting')}</Loading>}</Page>
  );
}

export function ConnectionNotice(): ReactNode {
  const { t } = useTranslation('online');
  return useObservable(disconnected) && <Notice tone="warning">{t('reconnecting')}</Notice>;
}
