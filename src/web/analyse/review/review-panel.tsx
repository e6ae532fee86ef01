import './review.css';
import { ChevronsLeft, ChevronsRight, Download, Telescope } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatGcg } from '../../../formats/gcg/format.ts';
import { type Game, isTurn } from '../../../rules/game.ts';
import { annotate, titleOf } from '../../../study/review/wording.ts';
import { isError } from '../../../study/review/grades.ts';
import { formatReport, type ReviewedGame } from '../../../study/review/report.ts';
import { reveal } from '../shared/reveal.ts';
import { downloadFile } from '../../storage/files.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { FailureNotice, Loading } from '../../ui/notice.tsx';
import { useLocalQuery } from '../../lib/query.ts';
import { ChancePlot } from './chance-plot.tsx';
import {
  USUAL_ROLLOUTS,
  followReview,
  isReviewed,
  reviewFingerprint,
  type JobState,
} from '../../review/review-jobs.ts';
import { Drills, useOwnSeat } from './drills.tsx';
import { type Show, TurnCard } from './turn-card.tsx';
import { TurnList } from './turn-list.tsx';
import { useWording } from '../../review/verdict.tsx';

const DEEPER = 5;

interface ReviewPanelProps {
  readonly game: Game;
  readonly list: string;
  /** How many of the game's events the board shows. There is none while it shows a variation. */
  readonly at?: number;
  readonly onGoTo: (at: number) => void;
  readonly onShow: Show;
}

function useReview(game: Game, list: string): JobState & { ask: (rollouts: number) => void } {
  const print = useMemo(() => reviewFingerprint(game, list), [game, list]);
  const [wanted, setWanted] = useState({ rollouts: USUAL_ROLLOUTS });
  const [latest, setLatest] = useState<JobState & { print: string }>();
  const follow = useEffectEvent((rollouts: number) =>
    followReview(game, list, rollouts, (state) => setLatest({ ...state, print })),
  );
  useEffect(() => follow(wanted.rollouts), [print, wanted]);
  return { ...(latest?.print === print && latest), ask: (rollouts) => setWanted({ rollouts }) };
}

function Statistics({ game, review }: ReviewedGame): ReactNode {
  const wording = useWording();
  return (
    <table className="data-table review-figures">
      <thead>
        <tr>
          <th scope="col">
            <span className="visually-hidden">{wording.say('title')}</span>
          </th>
          {game.players.map(({ name }, seat) => (
            <th key={seat} scope="col" className="number">
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {wording.figures(game, review).map(([name, ...values]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {values.map((value, seat) => (
              <td key={seat} className="number">
                {value}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Exports({ game, review }: ReviewedGame): ReactNode {
  const { t } = useTranslation('review');
  const wording = useWording();
  const name = titleOf(game).slice(0, 60);
  const gcg = (): void => downloadFile(`${name}.gcg`, formatGcg(annotate(game, review, wording)));
  const html = (): void => downloadFile(`${name}.html`, formatReport([{ game, review }], wording), 'text/html');
  return Object.entries({ gcg, html }).map(([format, save]) => (
    <Button key={format} size="small" icon={Download} onClick={save}>
      {t(`export.${format}`)}
    </Button>
  ));
}

function GameReview({ game, list, at, onGoTo, onShow }: ReviewPanelProps): ReactNode {
  const { t } = useTranslation('review');
  const { review, rollouts = USUAL_ROLLOUTS, error, ask } = useReview(game, list);
  const own = useOwnSeat(game);
  const top = useRef<HTMLDivElement>(null);
  const hasResults = review !== undefined;
  useEffect(() => {
    if (hasResults) reveal(top.current);
  }, [hasResults]);
  if (error !== undefined) return <FailureNotice error={error} onRetry={() => ask(rollouts)} />;
  if (!review) return <Loading>{t('starting')}</Loading>;

  const { turns, progress } = review;
  const current = turns.findIndex(({ index }) => index === at);
  const errors = turns.filter(({ seat, verdict }) => isError(verdict?.grade) && seat === (own.seat ?? seat));
  const previous = errors.findLast(({ index }) => index < (at ?? 0));
  const next = errors.find(({ index }) => index > (at ?? -1));
  const jumps = [
    { name: 'previous', icon: ChevronsLeft, turn: previous },
    { name: 'next', icon: ChevronsRight, turn: next },
  ].map(({ name, icon, turn }) => (
    <IconButton
      key={name}
      icon={icon}
      label={t(name)}
      aria-disabled={!turn}
      onClick={turn && (() => onGoTo(turn.index))}
    />
  ));
  const goFromList = (index: number): void => {
    onGoTo(index);
    top.current?.scrollIntoView();
  };
  return (
    <div ref={top} className="review stack" aria-busy={progress < 1}>
      <div className="review-top">
        <ChancePlot
          {...{ game, review, current }}
          seat={own.seat ?? 0}
          onChoose={(place) => onGoTo(turns[place].index)}
        />
        <progress value={progress} aria-label={t('refining')} data-done={progress === 1 || undefined} />
      </div>
      {current >= 0 ? (
        <TurnCard {...{ game, list, onShow }} turn={turns[current]} number={current + 1}>
          {jumps}
        </TurnCard>
      ) : (
        <div className="card review-turn-card review-turn-head">
          <p className="muted small">{t('pick')}</p>
          {jumps}
        </div>
      )}
      <Statistics game={game} review={review} />
      <p className="review-facts">{t(progress < 1 ? 'refining' : 'explained')}</p>
      <Drills {...{ game, review, list }} {...own} />
      <TurnList {...{ game, review, at }} onGoTo={goFromList} />
      {progress === 1 && (
        <div className="review-actions">
          <Exports game={game} review={review} />
          <Button size="small" icon={Telescope} onClick={() => ask(rollouts * DEEPER)}>
            {t('deeper')}
          </Button>
        </div>
      )}
    </div>
  );
}

/** A game's review, beside a board that belongs to the page. */
export default function ReviewPanel(props: ReviewPanelProps): ReactNode {
  const { t } = useTranslation('review');
  const { game, list } = props;
  const { lexicon = list } = game;
  // A review by the game's own list is worth more than a new one by the list that stands in for it.
  const own = useLocalQuery(
    useCallback(async () => ({ game, done: await isReviewed(game, lexicon) }), [game, lexicon]),
  );
  if (!game.events.some(isTurn)) return <p className="analyse-empty">{t('noTurns')}</p>;
  if (lexicon === list) return <GameReview {...props} />;
  if (own.value?.game !== game) return null;
  return <GameReview {...props} list={own.value.done ? lexicon : list} />;
}
