import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { gameAgainstComputer, useStartGame } from '../games/setup/new-game.ts';
import { useSetup } from '../games/setup/settings.ts';
import { SetupSummary } from '../games/setup/summary.tsx';
import { Button, LinkButton } from '../ui/button.tsx';

/** The ways to start a game. `children` stand after the computer's. */
export function StartButtons({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useTranslation('home');
  const setup = useSetup();
  const start = useStartGame();
  return (
    <div className="hero-actions">
      <Button
        variant="primary"
        size="large"
        icon={Play}
        disabled={!setup}
        onClick={() => setup && start(() => gameAgainstComputer(setup))}
      >
        {t('play:computer.start')}
      </Button>
      {setup && <SetupSummary setup={setup} withLevel />}
      {children}
      <LinkButton to="/play" size="large">
        {t('more')}
      </LinkButton>
    </div>
  );
}
