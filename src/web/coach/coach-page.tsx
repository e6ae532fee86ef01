import './coach.css';
import { Layers, Lightbulb, MessageSquareText, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LevelPicker } from '../games/setup/level-picker.tsx';
import { gameAgainstComputer, useStartGame } from '../games/setup/new-game.ts';
import { type Setup, useSetup } from '../games/setup/settings.ts';
import { BackToHub } from '../train/shared/parts.tsx';
import { Button } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { useCoachSetting } from './coach-switch.tsx';

const POINTS = { verdicts: MessageSquareText, hints: Lightbulb, drills: Layers };

function Start({ setup }: { setup: Setup }): ReactNode {
  const { t } = useTranslation('coach');
  const start = useStartGame();
  const [, setCoach] = useCoachSetting();
  const play = (): void => {
    setCoach(true);
    start(() => gameAgainstComputer({ ...setup, settings: { ...setup.settings, practice: true } }));
  };
  return (
    <div className="card stack">
      <LevelPicker value={setup.settings.level} onChange={(level) => setup.change({ level })} />
      <Button variant="primary" size="large" icon={Play} onClick={play}>
        {t('start')}
      </Button>
    </div>
  );
}

export default function CoachPage(): ReactNode {
  const { t } = useTranslation('coach');
  const setup = useSetup();
  return (
    <Page title={t('name')} actions={<BackToHub />}>
      <ul className="coach-points">
        {Object.entries(POINTS).map(([name, Icon]) => (
          <li key={name}>
            <Icon size={20} aria-hidden />
            {t(`points.${name}`)}
          </li>
        ))}
      </ul>
      {setup && <Start setup={setup} />}
    </Page>
  );
}
