import './styles/index.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { prepareForOffline } from './app/offline.ts';
import { preferences } from './app/preferences.ts';
import { startTranslations } from './i18n/i18n.ts';
import { watchBackButton } from './ui/dialog-history.ts';
import { guardAgainstDoubleTaps } from './ui/double-tap.ts';
import { applyTheme } from './ui/theme.ts';

applyTheme(preferences.get().theme);
preferences.subscribe(() => applyTheme(preferences.get().theme));

guardAgainstDoubleTaps();
watchBackButton();

void prepareForOffline();
void startTranslations().then(() =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
