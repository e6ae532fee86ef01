import './coach.css';
import { Lightbulb, MessageSquareText, Undo2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { viewOf } from '../../rules/game-view.ts';
import { type Game, type GameEvent, isTurn } from '../../rules/game.ts';
import { isError } from '../../study/review/grades.ts';
import { errorMessage } from '../i18n/error-message.ts';
import { GradeBadge } from '../review/grade.tsx';
import { drillErrors } from '../review/drills.ts';
import { reviewer, USUAL_ROLLOUTS } from '../review/reviewer.ts';
import { useWording } from '../review/use-wording.ts';
import { IconButton } from '../ui/button.tsx';
import { useLocalQuery } from '../lib/query.ts';
import { BetterPlays } from './better-plays.tsx';

interface CoachStripProps {
  readonly game: Game;
  readonly seat: number;
  readonly allowSlurs: boolean;
  readonly hint?: string;
  readonly takeBack?: () => void;
}

interface LastMove {
  /** The game up to the move and its withdrawal, if any. */
  readonly played: Game;
  readonly index: number;
}

/** The seat's last move. It stays the same object while the others play on. */
function useLastMove(game: Game, seat: number): LastMove | undefined {
  const { events } = game;
  const index = events.findLastIndex((event) => event.seat === seat && isTurn(event) && !('lost' in event));
  const withdrawal = events.findIndex((event, at) => at > index && event.seat === seat && event.kind === 'withdrawal');
  const length = Math.max(index, withdrawal) + 1;
  const event = events[length - 1] as GameEvent | undefined;
  const [seen, setSeen] = useState<{ event?: GameEvent; index: number; last?: LastMove }>({ index: -1 });
  if (seen.event === event) return seen.last;
  // Once a move is taken back, the one before it is old news.
  const isNew = event && index >= seen.index;
  const last = isNew && { index, played: viewOf({ ...game, events: events.slice(0, length) }, seat) };
  setSeen({ event, index, last: last || undefined });
  return undefined;
}

/** What the coach has to say: a hint if one was asked for, and otherwise its verdict on the last move. */
export default function CoachStrip({ game, seat, allowSlurs, hint, takeBack }: CoachStripProps): ReactNode {
  const { t } = useTranslation('coach');
  const wording = useWording();
  const last = useLastMove(game, seat);
  const ask = useMemo(() => {
    if (!last) return undefined;
    return async () => {
      const { played, index } = last;
      const list = played.lexicon!;
      const review = await reviewer.review(list, played, {
        rollouts: USUAL_ROLLOUTS,
        only: index,
        avoidSlurs: !allowSlurs,
      });
      // A move that is taken back is in no later review.
      await drillErrors(played, review, seat, list);
      return review.turns[0];
    };
  }, [last, seat, allowSlurs]);
  const { value, pending, error } = useLocalQuery(ask);
  const turn = pending ? undefined : value;
  const verdict = turn?.verdict;
  const [opened, setOpened] = useState<object>();

  const waiting = error === undefined ? t(pending ? 'thinking' : 'watching') : errorMessage(error);
  const isJudging = hint === undefined && verdict;
  return (
    <section className="coach" aria-label={t('name')} data-grade={isJudging ? verdict.grade : undefined}>
      <output>
        {isJudging ? (
          <button type="button" onClick={() => setOpened(last)}>
            <span>
              <GradeBadge grade={verdict.grade} /> {t('review:rank', { rank: verdict.rank, moves: verdict.moves })}{' '}
              {verdict.better.length > 0 && <span className="coach-more">{t('better')}</span>}
            </span>{' '}
            <span className="coach-loss">{verdict.grade === 'best' ? t('noBetter') : wording.loss(verdict)}</span>
          </button>
        ) : (
          <p className={hint === undefined ? 'muted' : undefined}>
            {hint === undefined ? <MessageSquareText size={18} aria-hidden /> : <Lightbulb size={18} aria-hidden />}
            {hint ?? waiting}
          </p>
        )}
      </output>
      {isJudging && isError(verdict.grade) && takeBack && (
        <IconButton icon={Undo2} label={t('again')} onClick={takeBack} />
      )}
      {last && opened === last && turn && verdict && (
        <BetterPlays game={last.played} {...{ turn, verdict, takeBack }} onClose={() => setOpened(undefined)} />
      )}
    </section>
  );
}
