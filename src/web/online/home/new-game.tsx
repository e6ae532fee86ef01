import { Play, Send, Shuffle, SlidersHorizontal } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ServerInfo } from '../../../online/accounts.ts';
import { ONLINE_KINDS } from '../../games/setup/game-kinds.ts';
import { KindPicker } from '../../games/setup/kind-picker.tsx';
import { NoNetworkNotice } from '../../games/setup/summary.tsx';
import { Button } from '../../ui/button.tsx';
import { TaskButton } from '../forms.tsx';
import { levelName, settingsText } from '../labels.tsx';
import type { GameSetup } from './use-game-setup.ts';

const SetupDialog = lazy(() => import('./setup-dialog.tsx'));

/** The kind of the next game, and the two ways to find it a player who is not on the user's list. */
export function NewGame({ server, setup }: { server: ServerInfo; setup: GameSetup }): ReactNode {
  const { t } = useTranslation('online');
  const [choosing, setChoosing] = useState(false);
  const { choices, change, tiles, tileSet, rules, hasComputer } = setup;
  const friends = choices.opponents.filter((level) => level === '').length;
  const facts = [
    ...(choices.opponents.length > 1 ? [t('setup.players', { count: choices.opponents.length + 1 })] : []),
    ...choices.opponents.filter(Boolean).map((level) => levelName(t, level)),
    settingsText(t, { ...choices, ...rules, tiles, rated: choices.rated && !hasComputer }),
  ];
  return (
    <section className="card new-online-game" aria-label={t('setup.new')}>
      <KindPicker
        kinds={ONLINE_KINDS}
        tileSet={tileSet}
        value={choices.rules}
        onChange={(chosen) => change({ rules: chosen })}
      />
      <div className="new-online-game-starts">
        <TaskButton variant="primary" icon={friends > 0 ? Send : Play} run={() => setup.start()}>
          {friends > 0 ? t('setup.invite', { count: friends }) : t('play:setup.start')}
        </TaskButton>
        <TaskButton icon={Shuffle} run={setup.seek}>
          {t('setup.seek')}
        </TaskButton>
      </div>
      <div className="new-online-game-options">
        <p className="muted">{facts.join(' · ')}</p>
        <Button size="small" icon={SlidersHorizontal} onClick={() => setChoosing(true)}>
          {t('play:setup.open')}
        </Button>
      </div>
      {setup.masterAsExpert && <NoNetworkNotice />}
      <Suspense>
        {choosing && <SetupDialog server={server} setup={setup} onClose={() => setChoosing(false)} />}
      </Suspense>
    </section>
  );
}
