import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ErrorCode } from '../../rules/error-codes.ts';
import { InputError } from '../../rules/errors.ts';
import { errorMessage } from '../i18n/error-message.ts';
import { Button } from './button.tsx';

const ICONS = { info: Info, good: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

export type Tone = keyof typeof ICONS;

interface NoticeProps {
  readonly tone?: Tone;
  /** A button or two that deal with the matter. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

/** A message in the flow of a page. Screen readers say a warning or a danger as soon as it appears. */
export function Notice({ tone = 'info', action, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' || tone === 'warning' ? 'alert' : undefined}>
      <Icon size={20} aria-hidden />
      <div className="notice-text">{children}</div>
      {action}
    </div>
  );
}

export function Loading({ children }: { children: ReactNode }): ReactNode {
  return (
    <output className="loading">
      <span className="spinner" />
      {children}
    </output>
  );
}

/** The input errors that can pass: by themselves, or once a list has been imported in another tab. */
const WORTH_RETRYING: readonly ErrorCode[] = [
  'cannot-download',
  'worker-failed',
  'missing-list',
  'engine-out-of-memory',
];

interface FailureNoticeProps {
  readonly error: unknown;
  readonly onRetry: () => void;
  /** In place of the error's own message. */
  readonly children?: ReactNode;
}

/** Why some work failed, with a button to try again if that could help. */
export function FailureNotice({ error, onRetry, children }: FailureNoticeProps): ReactNode {
  const { t } = useTranslation('ui');
  const action = (!(error instanceof InputError) || WORTH_RETRYING.includes(error.code)) && (
    <Button size="small" onClick={onRetry}>
      {t('retry')}
    </Button>
  );
  return (
    <Notice tone="warning" action={action}>
      {children ?? errorMessage(error)}
    </Notice>
  );
}
