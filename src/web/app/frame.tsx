/// <reference types="vite/client" />
import { type ReactNode, Suspense, useId, useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, NavigationType, NavLink, Outlet, useLocation, useNavigationType } from 'react-router';
import type { NavigationEntry } from '../lib/feature-types.ts';
import { useObservable } from '../lib/observable.ts';
import { applyUpdate, waitingRelease } from '../lib/offline.ts';
import { waitingCount } from '../lib/waiting-count.ts';
import { EvictionNotice } from '../storage/eviction-notice.tsx';
import { storageState } from '../storage/records.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { CountBadge } from '../ui/count-badge.tsx';
import logo from '../ui/logo.svg';
import { Notice } from '../ui/notice.tsx';
import { Toasts } from '../ui/toast.tsx';
import { NAVIGATION } from './features.ts';
import { SignedIn } from './signed-in.tsx';

/** An update is offered only where nobody can be in the middle of a game. */
const UPDATE_NOTICE_PATHS = /^\/(settings\/?)?$/;
/** The pages that one passes through before there is anything to lose. */
const EVICTION_NOTICE_PATHS = /^\/((play|train)\/?)?$/;

function UpdateNotice(): ReactNode {
  const { t } = useTranslation('app');
  const release = useObservable(waitingRelease);
  const saving = useObservable(storageState) === 'working';
  const [otherTabs, setOtherTabs] = useState(false);
  // A reload would lose whatever is held only in memory.
  if (!release || !saving) return null;
  const action = (
    <Button size="small" onClick={() => void applyUpdate(release).then((taken) => setOtherTabs(!taken))}>
      {t('update.now')}
    </Button>
  );
  return (
    <Notice tone={otherTabs ? 'warning' : 'info'} action={action}>
      {t(otherTabs ? 'update.otherTabs' : 'update.ready')}
    </Notice>
  );
}

function Tab({ path, label, icon: Icon, counted }: NavigationEntry): ReactNode {
  const { t } = useTranslation('app');
  const id = useId();
  const count = useObservable(waitingCount);
  const shown = counted && count > 0;
  return (
    <NavLink to={path} aria-describedby={shown ? id : undefined}>
      <Icon size={18} aria-hidden />
      {t(label)}
      {shown && <CountBadge id={id} count={count} label={t('waiting', { count })} />}
    </NavLink>
  );
}

/** What surrounds every page: the header, the navigation, notices and toasts. */
export function Frame(): ReactNode {
  const { t } = useTranslation();
  const main = useRef<HTMLElement>(null);
  const { pathname, search } = useLocation();
  const followedLink = useNavigationType() === NavigationType.Push;
  useLayoutEffect(() => {
    if (followedLink) scrollTo(0, 0);
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- only a change of page goes back to the top
  }, [pathname]);
  return (
    <div className="frame">
      <header className="frame-header">
        <Button className="skip-link" onClick={() => main.current?.focus()}>
          {t('ui:skip')}
        </Button>
        <Link className="brand" to="/">
          <img src={logo} alt="" width={32} height={32} />
          Rackful
        </Link>
        <nav className="frame-nav" aria-label={t('ui:navigation')}>
          {NAVIGATION.filter(({ tool }) => !tool).map((entry) => (
            <Tab key={entry.path} {...entry} />
          ))}
        </nav>
        <div className="frame-tools">
          {NAVIGATION.filter(({ tool }) => tool).map(({ path, label, icon }) => (
            <LinkButton
              key={path}
              to={path}
              icon={icon}
              variant="quiet"
              aria-label={t(label)}
              title={t(label)}
              data-icon-only
            />
          ))}
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        <div className="page page-notices">
          {UPDATE_NOTICE_PATHS.test(pathname) && <UpdateNotice />}
          {EVICTION_NOTICE_PATHS.test(pathname + search) && <EvictionNotice />}
        </div>
        <Suspense>
          <Outlet />
        </Suspense>
        <Toasts />
      </main>
      <SignedIn />
    </div>
  );
}
