import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { InputError } from '../../rules/errors.ts';
import { errorMessage } from '../i18n/error-message.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

/** The input errors that can pass: by themselves, or once a list has been imported in another tab. */
const WORTH_RETRYING = ['cannot-download', 'worker-failed', 'missing-list', 'engine-out-of-memory'];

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
