import { Upload } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Game } from '../../rules/game.ts';
import { sameAlphabet } from '../../rules/tile-set.ts';
import { gameTitle } from '../games/saved-game.ts';
import { useListFor } from '../games/use-list.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { lexiconTitle } from '../words/lexicons/lexicon-label.tsx';
import { LINK_PATH } from './paths.ts';

const ImportDialog = lazy(() => import('../words/lexicons/import-dialog.tsx'));

/** Stands in for a game until this device has a list to judge it by. A link names its list, but cannot hold it. */
export function MissingList({ game, onChoose }: { game: Game; onChoose: (list: string) => void }): ReactNode {
  const { t } = useTranslation('link');
  const [importing, setImporting] = useState(false);
  const other = useListFor(game);
  return (
    <div className="link-arrival">
      <Page title={gameTitle(game)}>
        <Notice tone="warning">{t('list.missing', { name: game.lexicon })}</Notice>
        <div className="stack">
          <Button variant="primary" icon={Upload} onClick={() => setImporting(true)}>
            {t('words:import.open')}
          </Button>
          {other && sameAlphabet(other.tileSet, game.tileSet) && (
            <Button onClick={() => onChoose(other.name)}>
              {t('list.instead', { name: lexiconTitle(t, other.name) })}
            </Button>
          )}
          <LinkButton to={LINK_PATH}>{t('yourGames')}</LinkButton>
        </div>
        <Suspense>{importing && <ImportDialog onImported={onChoose} onClose={() => setImporting(false)} />}</Suspense>
      </Page>
    </div>
  );
}
