import { Download, Upload } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Game } from '../../rules/game.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { exportGame, gameTitle } from '../games/saved-game.ts';

const ImportDialog = lazy(() => import('../words/lexicons/import-dialog.tsx'));

/** Stands in for a game that cannot go on without its word list. */
export function MissingList({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation('play');
  const [importing, setImporting] = useState(false);
  const close = (): void => setImporting(false);
  return (
    <Page title={gameTitle(game)}>
      <Notice tone="warning">{t('list.missing', { name: game.lexicon })}</Notice>
      <div className="row">
        <Button variant="primary" icon={Upload} onClick={() => setImporting(true)}>
          {t('words:import.open')}
        </Button>
        <Button icon={Download} onClick={() => exportGame(game)}>
          {t('export')}
        </Button>
        <LinkButton to="/play">{t('games.title')}</LinkButton>
      </div>
      <Suspense>{importing && <ImportDialog onImported={close} onClose={close} />}</Suspense>
    </Page>
  );
}
