import { Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { deviceGameItem } from '../games/device-game-item.tsx';
import { Cards, GameGroups, Group, type ListItem } from '../games/game-groups.tsx';
import { gameTitle } from '../games/saved-game.ts';
import { useCollection } from '../storage/hooks.ts';
import { IconButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { Page, Section } from '../ui/page.tsx';
import { useCurrentLexicon } from '../worker/lexicon-catalog.ts';
import { linkGames } from './collections.ts';
import { type ListedGame, listedGame } from './listed-game.ts';
import { NewGameForm } from './new-game-form.tsx';
import { PasteForm } from './paste-form.tsx';
import { TrustNote } from './trust-note.tsx';

/** Where games by link are started, pasted in and found again. */
export function Lobby(): ReactNode {
  const { t } = useTranslation('link');
  const copies = useCollection(linkGames);
  const lexicon = useCurrentLexicon();
  const games = useMemo(() => copies?.map(listedGame), [copies]);
  const [deleting, setDeleting] = useState<ListedGame>();
  if (!games || !lexicon) return <Page title={t('title')} />;

  const itemOf = (listed: ListedGame): ListItem => {
    const label = t('remove.label', { title: gameTitle(listed.game) });
    const tool = <IconButton size="small" icon={Trash2} label={label} onClick={() => setDeleting(listed)} />;
    const item = deviceGameItem({ ...listed, tool });
    return { ...item, pinned: item.group === 'turn' };
  };
  const done = games.filter((listed) => listed.done);
  const last = games.at(0);
  return (
    <Page title={t('title')} lead={!last && t('about')}>
      <GameGroups items={games.filter((listed) => !listed.done).map(itemOf)} />
      <div className="link-starts">
        <Section title={t('new.title')}>
          <NewGameForm lexicon={lexicon} ownName={last?.game.players[last.seat].name} />
        </Section>
        <Section title={t('paste.title')}>
          <PasteForm />
        </Section>
      </div>
      <TrustNote />
      {done.length > 0 && (
        <Group title={t('finished')}>
          <Cards items={done.map(itemOf)} />
        </Group>
      )}
      {deleting && (
        <ConfirmDialog
          title={t('play:games.removeTitle')}
          confirm={t('play:games.remove')}
          danger
          onConfirm={() => void linkGames.remove(deleting.id)}
          onClose={() => setDeleting(undefined)}
        >
          <p className="muted">{t('remove.help', { title: gameTitle(deleting.game) })}</p>
        </ConfirmDialog>
      )}
    </Page>
  );
}
