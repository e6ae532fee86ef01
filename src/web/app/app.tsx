import { lazy, type ReactNode } from 'react';
import { BrowserRouter, Route, Routes } from 'react-router';
import { APP_ROOT } from '../lib/base-url.ts';
import { ErrorBoundary, NotFound } from './error-pages.tsx';
import { PAGES } from './features.ts';
import { Frame } from './frame.tsx';

const routes = PAGES.map(({ path, load }) => {
  const Content = lazy(load);
  const element = (
    <ErrorBoundary key={path}>
      <Content />
    </ErrorBoundary>
  );
  return <Route key={path} path={`/${path}`} element={element} />;
});

export function App(): ReactNode {
  return (
    <BrowserRouter basename={decodeURI(APP_ROOT.pathname)}>
      <Routes>
        <Route element={<Frame />}>
          {routes}
          <Route path="*" element={<NotFound />} />
        </Route>
      </Routes>
    </BrowserRouter>
  );
}
