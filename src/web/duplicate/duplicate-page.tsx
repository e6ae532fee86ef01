import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { Cards, Group } from '../games/game-groups.tsx';
import type { Saved } from '../storage/collection.ts';
import { useCollection } from '../storage/hooks.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { Page } from '../ui/page.tsx';
import { useCurrentLexicon } from '../worker/lexicon-catalog.ts';
import { RoomList } from './room/room-list.tsx';
import { HowToPlay } from './round/how-to-play.tsx';
import { NewSolo } from './solo/new-solo.tsx';
import { SoloCard } from './solo/solo-card.tsx';
import { soloGames } from './solo/collections.ts';
import { type SoloGame } from './solo/solo-game.ts';
import { SoloScreen } from './solo/solo-screen.tsx';

const PAGE_SIZE = 10;

function SoloList({ games }: { games: readonly Saved<SoloGame>[] }): ReactNode {
  const { t } = useTranslation('duplicate');
  const [shown, setShown] = useState(PAGE_SIZE);
  const [deleting, setDeleting] = useState<string>();
  const items = games.slice(0, shown).map((saved) => {
    const tool = <IconButton icon={Trash2} label={t('solo.delete')} onClick={() => setDeleting(saved.id)} />;
    return { key: saved.id, card: <SoloCard saved={saved} tool={tool} /> };
  });
  return (
    <Group title={t('play:games.title')}>
      <Cards items={items} />
      {games.length > shown && <Button onClick={() => setShown(shown + PAGE_SIZE)}>{t('play:games.more')}</Button>}
      {deleting !== undefined && (
        <ConfirmDialog
          title={t('solo.delete')}
          confirm={t('delete')}
          danger
          onConfirm={() => void soloGames.remove(deleting)}
          onClose={() => setDeleting(undefined)}
        >
          <p>{t('forGood')}</p>
        </ConfirmDialog>
      )}
    </Group>
  );
}

function Lobby(): ReactNode {
  const { t } = useTranslation('duplicate');
  const games = useCollection(soloGames);
  const list = useCurrentLexicon();
  return (
    <Page title={t('title')} lead={t('lead')}>
      {games && list && (
        <div className="duplicate-columns">
          <NewSolo list={list} games={games} />
          <div className="stack">
            <HowToPlay />
            <RoomList />
          </div>
        </div>
      )}
      {games && games.length > 0 && <SoloList games={games} />}
    </Page>
  );
}

export default function DuplicatePage(): ReactNode {
  const id = useSearchParams()[0].get('game');
  return id ? <SoloScreen key={id} id={id} /> : <Lobby />;
}
