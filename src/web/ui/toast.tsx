import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { errorMessage } from '../i18n/error-message.ts';
import { observable, useObservable } from '../lib/observable.ts';
import { Button, IconButton } from './button.tsx';
import { Notice, type Tone } from './notice.tsx';

interface ToastOptions {
  readonly tone?: Tone;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const SHOWN_MS = 6000;

const toasts = observable<readonly (ToastOptions & { readonly text: string })[]>([]);

function dismiss(shown: ToastOptions): void {
  toasts.set(toasts.get().filter((other) => other !== shown));
}

/** Shows a brief message. One that reports a danger or offers an action stays until it is dismissed. */
export function toast(text: string, options: ToastOptions = {}): void {
  const shown = { ...options, text };
  toasts.set([
    ...toasts
      .get()
      .filter((other) => other.text !== text)
      .slice(-2),
    shown,
  ]);
  if (options.tone !== 'danger' && !options.action) setTimeout(() => dismiss(shown), SHOWN_MS);
}

export function dismissToast(text: string): void {
  toasts.set(toasts.get().filter((shown) => shown.text !== text));
}

export function toastError(error: unknown): void {
  toast(errorMessage(error), { tone: 'danger' });
}

export function Toasts(): ReactNode {
  const { t } = useTranslation('ui');
  return (
    <div className="toasts" aria-live="polite">
      {useObservable(toasts).map((shown) => {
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
