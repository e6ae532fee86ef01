import { Component, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

export function NotFound(): ReactNode {
  const { t } = useTranslation('app');
  return (
    <div className="dead-end">
      <h1>{t('notFound.title')}</h1>
      <p>{t('notFound.text')}</p>
      <Link to="/">{t('notFound.home')}</Link>
    </div>
  );
}

function Failure(): ReactNode {
  const { t } = useTranslation('app');
  return (
    <div className="dead-end" role="alert">
      <h1>{t('failure.title')}</h1>
      <p>{t('failure.text')}</p>
      <button onClick={() => location.reload()}>{t('reload')}</button>
    </div>
  );
}

/** Shows a plain message in place of a page that could not be fetched or drawn. */
export class FailureBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? <Failure /> : this.props.children;
  }
}
