import { type ComponentType, lazy, type ReactNode, Suspense, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { BrowserRouter, Outlet, Route, Routes } from 'react-router';
import { Frame } from '../ui/frame.tsx';
import { APP_ROOT } from './address.ts';
import { FailureBoundary, NotFound } from './dead-ends.tsx';
import type { Page } from './feature-types.ts';
import { PAGES } from './features.ts';
import { NoticeList } from './notice-list.tsx';

const MISSING: Page = { path: '*', title: 'app:notFound.title', load: () => Promise.resolve({ default: NotFound }) };

function Screen({ page, Content }: { page: Page; Content: ComponentType }): ReactNode {
  const { t } = useTranslation();
  const title = page.path === '' ? 'Rackful' : `${t(page.title)} · Rackful`;
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <FailureBoundary key={page.path}>
      <Content />
    </FailureBoundary>
  );
}

function routesOf(pages: readonly Page[]): ReactNode {
  return pages.map((page) => (
    <Route key={page.path} path={`/${page.path}`} element={<Screen page={page} Content={lazy(page.load)} />} />
  ));
}

const framedRoutes = routesOf([...PAGES.filter(({ bare }) => !bare), MISSING]);
const bareRoutes = routesOf(PAGES.filter(({ bare }) => bare));

const frame = (
  <Frame>
    <Suspense>
      <Outlet />
    </Suspense>
  </Frame>
);

export function App(): ReactNode {
  return (
    <BrowserRouter basename={decodeURI(APP_ROOT.pathname)}>
      <Suspense>
        <Routes>
          <Route element={frame}>{framedRoutes}</Route>
          {bareRoutes}
        </Routes>
      </Suspense>
      <NoticeList />
    </BrowserRouter>
  );
}
