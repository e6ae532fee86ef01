import { ClipboardPaste, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { deviceGameItem } from '../games/device-game-item.tsx';
import { Cards, GameGroups, Group, type ListItem } from '../games/game-groups.tsx';
import { gameTitle } from '../games/saved-game.ts';
import { useCollection } from '../storage/hooks.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { Page, Section } from '../ui/page.tsx';
import { useCurrentLexicon } from '../worker/lexicon-catalog.ts';
import { linkGames } from './collections.ts';
import { isDone, type ListedGame, listedGame } from './listed-game.ts';
import { NewGameForm } from './new-game-form.tsx';
import { PasteDialog } from './paste-form.tsx';
import { TrustNote } from './trust-note.tsx';

const PAGE = 6;

/** Where games by link are started, pasted in and found again. */
export function Lobby(): ReactNode {
  const { t } = useTranslation('link');
  const copies = useCollection(linkGames);
  const lexicon = useCurrentLexicon();
  const [shown, setShown] = useState(PAGE);
  const open = useMemo(() => copies?.filter((saved) => !isDone(saved)).map(listedGame), [copies]);
  const done = useMemo(() => copies?.filter(isDone).slice(0, shown).map(listedGame), [copies, shown]);
  const [deleting, setDeleting] = useState<ListedGame>();
  const [pasting, setPasting] = useState(false);
  if (!copies || !open || !done || !lexicon) return <Page title={t('title')} />;

  const itemOf = (listed: ListedGame): ListItem => {
    const label = t('remove.label', { title: gameTitle(listed.game) });
    const tool = <IconButton size="small" icon={Trash2} label={label} onClick={() => setDeleting(listed)} />;
    const item = deviceGameItem({ ...listed, tool });
    return { ...item, pinned: item.group === 'turn' };
  };
  const last = open.at(0) ?? done.at(0);
  const paste = (
    <Button size="small" icon={ClipboardPaste} onClick={() => setPasting(true)}>
      {t('paste.button')}
    </Button>
  );
  return (
    <Page title={t('title')} lead={!last && t('about')} actions={paste}>
      <GameGroups items={open.map(itemOf)} />
      <div className="link-starts">
        <Section title={t('new.title')}>
          <NewGameForm lexicon={lexicon} ownName={last?.game.players[last.seat].name} />
        </Section>
        <TrustNote />
      </div>
      {done.length > 0 && (
        <Group title={t('finished')}>
          <Cards items={done.map(itemOf)} />
          {copies.length > open.length + done.length && (
            <Button variant="quiet" size="small" onClick={() => setShown(shown + PAGE)}>
              {t('play:games.more')}
            </Button>
          )}
        </Group>
      )}
      {pasting && <PasteDialog onClose={() => setPasting(false)} />}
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
