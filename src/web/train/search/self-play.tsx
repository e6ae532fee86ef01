import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LEAST_GAMES } from '../../../study/search/playability.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { study } from '../store/study-session.ts';

const MORE_GAMES = 5000;

interface SelfPlayProps {
  readonly list: string;
  /** How many games the ranks rest on, once there are enough. */
  readonly games: number | undefined;
  readonly onPlayed: (games: number) => void;
}

/** Plays the games that playability needs, and more on request. Leaving the page stops it, and loses none of them. */
export function SelfPlay({ list, games, onPlayed }: SelfPlayProps): ReactNode {
  const { t } = useTranslation('train');
  const [run, setRun] = useState({ from: 0, target: LEAST_GAMES });
  const [progress, setProgress] = useState<{ done: number; stop: () => void }>();
  const [error, setError] = useState<unknown>();

  useEffect(() => {
    const controller = new AbortController();
    const stop = (): void => controller.abort();
    let wanted = true;
    let playing = true;
    const report = (done: number): void => {
      if (wanted && playing) setProgress({ done, stop });
    };
    void study
      .selfPlay(list, run.target, controller.signal, report)
      .then((played) => wanted && onPlayed(played), setError)
      .finally(() => {
        playing = false;
        if (wanted) setProgress(undefined);
      });
    return () => {
      wanted = false;
      stop();
    };
  }, [list, run, onPlayed]);

  const playMore = (): void => {
    setError(undefined);
    setRun(games ? { from: games, target: games + MORE_GAMES } : { ...run });
  };
  if (progress) {
    const stop = games !== undefined && (
      <Button size="small" onClick={progress.stop}>
        {t('selfPlay.stop')}
      </Button>
    );
    return (
      <Notice action={stop}>
        <label className="train-progress">
          {t('selfPlay.playing', { done: progress.done, target: run.target })}
          <progress value={progress.done - run.from} max={run.target - run.from} />
        </label>
      </Notice>
    );
  }
  const more = (
    <Button size="small" onClick={playMore}>
      {t(error ? 'retry' : 'selfPlay.more')}
    </Button>
  );
  if (!error && games === undefined) return undefined;
  return (
    <Notice tone={error ? 'danger' : 'info'} action={more}>
      {error ? errorMessage(error) : t('selfPlay.rests', { games })}
    </Notice>
  );
}
