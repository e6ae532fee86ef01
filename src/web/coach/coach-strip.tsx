import './coach.css';
import { Lightbulb, MessageSquareText, Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { viewOf } from '../../rules/game-view.ts';
import { isTurn, type Game, type GameEvent } from '../../rules/game.ts';
import { isError } from '../../study/review/grades.ts';
import { errorMessage } from '../i18n/error-message.ts';
import { Choices, GradeBadge, choicesOf, useWording } from '../review/verdict.tsx';
import { drillErrors } from '../review/drills.ts';
import { reviewService, USUAL_ROLLOUTS } from '../review/review-jobs.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { useLocalQuery } from '../lib/query.ts';
import { gameState } from '../../rules/game-state.ts';
import { placementsOf } from '../../rules/move.ts';
import type { TurnReview, Verdict } from '../../study/review/types.ts';
import { BoardView } from '../board/board-view.tsx';
import { ZoomButton, useZoom } from '../board/zoom.tsx';
import { Dialog } from '../ui/dialog.tsx';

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
      const review = await reviewService.review(list, played, {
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

interface BetterPlaysProps {
  readonly game: Game;
  readonly turn: TurnReview;
  readonly verdict: Verdict;
  readonly takeBack?: () => void;
  readonly onClose: () => void;
}

/** The board as it was before a move, with each of the better moves on it in turn. */
function BetterPlays({ game, turn, verdict, takeBack, onClose }: BetterPlaysProps): ReactNode {
  const { t } = useTranslation('coach');
  const wording = useWording();
  const [chosen, setChosen] = useState(0);
  const zoom = useZoom();
  const { board } = gameState(game, turn.index);
  const { move } = choicesOf(verdict)[chosen];
  const actions = (
    <>
      <ZoomButton zoom={zoom} />
      {takeBack && (
        <Button icon={Undo2} onClick={takeBack}>
          {t('again')}
        </Button>
      )}
      <Button variant="primary" onClick={onClose} data-autofocus>
        {t('carryOn')}
      </Button>
    </>
  );
  return (
    <Dialog title={t(verdict.better.length > 0 ? 'better' : 'noBetter')} onClose={onClose} actions={actions} wide>
      <div className="better-plays">
        <BoardView
          board={board}
          zoom={zoom}
          coordinates={wording.coordinates}
          preview={move.kind === 'play' ? placementsOf(move) : []}
        />
        <div className="stack">
          {wording.remarks(board, turn, game.lexicon!).map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
          <Choices {...{ board, verdict, chosen }} onChoose={setChosen} />
        </div>
      </div>
    </Dialog>
  );
}
