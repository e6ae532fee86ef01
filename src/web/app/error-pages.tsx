import { Component, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, LinkButton } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';

export function NotFound(): ReactNode {
  const { t } = useTranslation('app');
  return (
    <Page title={t('notFound.title')} lead={t('notFound.text')}>
      <div className="row">
        <LinkButton to="/" variant="primary">
          {t('notFound.home')}
        </LinkButton>
      </div>
    </Page>
  );
}

function ErrorPage(): ReactNode {
  const { t } = useTranslation('app');
  return (
    <Page title={t('failure.title')} lead={<span role="alert">{t('failure.text')}</span>}>
      <div className="row">
        <Button variant="primary" onClick={() => location.reload()}>
          {t('reload')}
        </Button>
      </div>
    </Page>
  );
}

/** Shows a plain message in place of a page that could not be fetched or drawn. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? <ErrorPage /> : this.props.children;
  }
}
