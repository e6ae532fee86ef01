import { lazy, type ReactNode, Suspense, useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { BrowserRouter, NavigationType, Outlet, Route, Routes, useLocation, useNavigationType } from 'react-router';
import { LinkButton } from '../ui/button.tsx';
import { Frame } from './frame.tsx';
import { APP_ROOT } from '../lib/base-url.ts';
import { ErrorBoundary, NotFound } from './error-pages.tsx';
import { EvictionNotice } from '../storage/eviction-notice.tsx';
import { NAVIGATION, PAGES } from './features.ts';
import { UpdateNotice } from './update-notice.tsx';

/** An update is offered only where nobody can be in the middle of a game. */
const UPDATE_NOTICE_PATHS = /^\/(settings\/?)?$/;
/** The pages that one passes through before there is anything to lose. */
const EVICTION_NOTICE_PATHS = /^\/((play|train)\/?)?$/;

const routes = PAGES.map(({ path, load }) => {
  const Content = lazy(load);
  const element = (
    <ErrorBoundary key={path}>
      <Content />
    </ErrorBoundary>
  );
  return <Route key={path} path={`/${path}`} element={element} />;
});

function Shell(): ReactNode {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  const followedLink = useNavigationType() === NavigationType.Push;
  useLayoutEffect(() => {
    if (followedLink) scrollTo(0, 0);
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- only a change of page goes back to the top
  }, [pathname]);
  const entries = NAVIGATION.map(({ path, label, icon, tool }) => ({ to: path, label: t(label), icon, tool }));
  const tools = entries
    .filter(({ tool }) => tool)
    .map(({ to, label, icon }) => (
      <LinkButton key={to} to={to} icon={icon} variant="quiet" aria-label={label} title={label} data-icon-only />
    ));
  return (
    <Frame entries={entries.filter(({ tool }) => !tool)} tools={tools}>
      <div className="page page-notices">
        {UPDATE_NOTICE_PATHS.test(pathname) && <UpdateNotice />}
        {EVICTION_NOTICE_PATHS.test(pathname + search) && <EvictionNotice />}
      </div>
      <Suspense>
        <Outlet />
      </Suspense>
    </Frame>
  );
}

export function App(): ReactNode {
  return (
    <BrowserRouter basename={decodeURI(APP_ROOT.pathname)}>
      <Routes>
        <Route element={<Shell />}>
          {routes}
          <Route path="*" element={<NotFound />} />
        </Route>
      </Routes>
    </BrowserRouter>
  );
}
