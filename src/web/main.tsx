import './styles/index.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { prepareForOffline } from './lib/offline.ts';
import { applyTheme, preferences } from './lib/preferences.ts';
import { queryClient } from './lib/query.ts';
import { startTranslations } from './i18n/i18n.ts';
import { watchBackButton } from './ui/dialog-history.ts';
import { guardAgainstDoubleTaps } from './ui/double-tap.ts';
import { toast } from './ui/toast.tsx';

applyTheme(preferences.get().theme);
preferences.subscribe(() => applyTheme(preferences.get().theme));

guardAgainstDoubleTaps();
watchBackButton();

if (import.meta.env.PROD) void prepareForOffline();
void startTranslations((message) => toast(message, { tone: 'danger' })).then(() =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <App />
      </QueryClientProvider>
    </StrictMode>,
  ),
);
