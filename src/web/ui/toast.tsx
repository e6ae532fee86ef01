import { X } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from './button.tsx';
import { Notice, type Tone } from './notice.tsx';

interface ToastOptions {
  readonly tone?: Tone;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const SHOWN_MS = 6000;

let toasts: readonly (ToastOptions & { readonly text: string })[] = [];
const listeners = new Set<() => void>();

function setToasts(next: typeof toasts): void {
  toasts = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function dismiss(shown: ToastOptions): void {
  setToasts(toasts.filter((other) => other !== shown));
}

/** Shows a passing message. One that reports a danger or offers an action stays until it is dismissed. */
export function toast(text: string, options: ToastOptions = {}): void {
  const shown = { ...options, text };
  setToasts([...toasts.filter((other) => other.text !== text).slice(-2), shown]);
  if (options.tone !== 'danger' && !options.action) setTimeout(() => dismiss(shown), SHOWN_MS);
}

export function Toasts(): ReactNode {
  const { t } = useTranslation('ui');
  return (
    <div className="toasts" aria-live="polite">
      {useSyncExternalStore(subscribe, () => toasts).map((shown) => {
        const act = (): void => {
          dismiss(shown);
          shown.action?.run();
        };
        const buttons = (
          <>
            {shown.action && (
              <Button size="small" onClick={act}>
                {shown.action.label}
              </Button>
            )}
            <IconButton size="small" icon={X} label={t('dismiss')} onClick={() => dismiss(shown)} />
          </>
        );
        return (
          <Notice key={shown.text} tone={shown.tone} action={buttons}>
            {shown.text}
          </Notice>
        );
      })}
    </div>
  );
}
