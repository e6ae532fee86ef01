import { MessageSquareText } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { gameState } from '../../rules/game-state.ts';
import { type Game, isTurn } from '../../rules/game.ts';
import type { Move } from '../../rules/move.ts';
import { stepsFor } from '../../study/puzzles/puzzle.ts';
import { soloSeat } from '../games/saved-game.ts';
import { usePreferences } from '../lib/preferences.ts';
import type { Tool } from '../board/table/table-types.ts';
import { errorMessage } from '../i18n/error-message.ts';
import type { SavedGame } from '../games/collections.ts';
import { USUAL_ROLLOUTS } from '../review/review-jobs.ts';
import { workerService } from '../worker/client.ts';
import { useLocalQuery } from '../lib/query.ts';
import { useCoachSetting } from './coach-switch.tsx';
import type { service } from './coach.service.ts';
import { type Hint, hintAt } from './hint.ts';

const CoachStrip = lazy(() => import('./coach-strip.tsx'));

const coach = workerService<typeof service>('coach');

export interface Coach extends Omit<Hint, 'text'> {
  /** The tool that turns it on or off, in a game where it can be had. */
  readonly menu: readonly Tool[];
  /** Gives the next step of the hint. It is absent while the coach is off. */
  readonly nextHint?: () => void;
  readonly remark?: ReactNode;
}

interface CoachOptions {
  readonly saved: SavedGame;
  /** The game as the person sees it. */
  readonly view: Game;
  readonly takeBack?: () => void;
  readonly lay: (move: Move) => void;
}

/** The hint for the turn in hand, as far as it has been asked for. */
function useHint(view: Game, allowSlurs: boolean, lay: CoachOptions['lay']): { hint?: Hint; next: () => void } {
  const { t } = useTranslation();
  const { coordinates } = usePreferences();
  const turns = view.events.filter((event) => isTurn(event) || event.kind === 'withdrawal').length;
  const [asked, setAsked] = useState<{ turns: number; game: Game; step: number }>();
  if (asked && asked.turns !== turns) setAsked(undefined);
  const game = asked?.game;
  const ask = useMemo(
    () => game && (() => coach.bestMove(game.lexicon!, game, USUAL_ROLLOUTS, !allowSlurs)),
    [game, allowSlurs],
  );
  const { value, pending, error, retry } = useLocalQuery(ask);
  if (!asked) return { next: () => setAsked({ turns, game: view, step: 0 }) };
  if (error !== undefined) return { hint: { text: errorMessage(error) }, next: retry };
  if (pending || !value) return { hint: { text: t('play:hint.looking') }, next: () => undefined };
  const steps = stepsFor(value.move);
  const step = Math.min(asked.step + 1, steps.length - 1);
  const hint = hintAt(t, { ...value, board: gameState(asked.game).board }, steps[asked.step], coordinates);
  return {
    hint,
    next() {
      setAsked({ ...asked, step });
      if (steps[step] === 'move') lay(value.move);
    },
  };
}

/** Coach mode, for a practice game between one person and the computer. */
export function useCoach({ saved: { game, practice, allowSlurs }, view, takeBack, lay }: CoachOptions): Coach {
  const { t } = useTranslation('coach');
  const [on, set] = useCoachSetting();
  const { hint, next } = useHint(view, allowSlurs, lay);
  const seat = soloSeat(game);
  if (!practice || seat === undefined || game.lexicon === undefined) return { menu: [] };
  const menu = [{ label: t(on ? 'turnOff' : 'turnOn'), icon: MessageSquareText, run: () => set(!on) }];
  if (!on) return { menu };
  const remark = (
    <Suspense>
      <CoachStrip {...{ game, seat, allowSlurs, takeBack }} hint={hint?.text} />
    </Suspense>
  );
  return { menu, remark, nextHint: next, marks: hint?.marks, preview: hint?.preview };
}
