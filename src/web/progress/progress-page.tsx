import './progress.css';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { cardLanguage } from '../../study/cards/card.ts';
import { knownOverTime } from '../../study/cards/statistics.ts';
import {
  costliestMistakes,
  type GameRecord,
  type Point,
  seriesOf,
  TREND_GAMES,
  trendOf,
} from '../../study/progress.ts';
import { ratingHistory } from '../../study/puzzles/rating.ts';
import type { MistakeKind } from '../../study/review/summary.ts';
import { attempts } from '../puzzles/collections.ts';
import { usePendingReviews } from '../review/use-auto-review.ts';
import { collectionKey, useCollection } from '../storage/hooks.ts';
import { readCardHistory } from '../train/store/card-box.ts';
import { cardLog } from '../train/store/collections.ts';
import { BackToHub } from '../train/shared/parts.tsx';
import { LinkButton } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { useCurrentLexicon } from '../worker/lexicon-catalog.ts';
import { gameRecords } from '../review/collections.ts';
import { Plot } from './plot.tsx';

const MEASURES = { score: 0, bingos: 1, loss: 1 } as const;
const SAMPLES = 60;
/** What you do now matters more than what you did long ago. */
const RECENT_GAMES = 30;

const DRILLS: Readonly<Record<MistakeKind, string>> = {
  bingo: '/train/puzzles?kind=bingo',
  points: '/train/puzzles?kind=best',
  leave: '/train/puzzles?kind=best',
  defence: '/train/puzzles?kind=own',
  endgame: '/train/puzzles?kind=endgame',
  phony: '/train/quiz?due',
  strategy: '/train/puzzles?kind=own',
};

/** From just before the first answer until now. */
async function wordsKnown(language: string): Promise<Point[]> {
  const history = (await readCardHistory()).filter((card) => card.language === language && card.reviewed > 0);
  if (history.length === 0) return [];
  const [start, now] = [history.reduce((least, { reviewed }) => Math.min(least, reviewed), Infinity) - 1, Date.now()];
  const times = Array.from({ length: SAMPLES }, (_, at) => start + ((now - start) * at) / (SAMPLES - 1));
  return knownOverTime(history, times).map(({ time, words }) => ({ time, value: words }));
}

function Mistakes({ records }: { records: readonly GameRecord[] }): ReactNode {
  const { t, i18n } = useTranslation('progress');
  const kinds = costliestMistakes(records.toSorted((a, b) => a.time - b.time).slice(-RECENT_GAMES));
  if (kinds.length === 0) return null;
  const [worst] = kinds;
  return (
    <section className="card plot costliest">
      <h2>{t('costliest')}</h2>
      <p>
        <strong>{t(`kinds.${worst.kind}`)}</strong> <span className="muted">{t('perGame')}</span>
      </p>
      <dl>
        {kinds.map(({ kind, points }) => (
          <div key={kind}>
            <dt>{t(`kinds.${kind}`)}</dt>
            <dd>
              <span style={{ width: `${(80 * points) / worst.points}%` }} />
              {points.toLocaleString(i18n.language, { maximumFractionDigits: points < 10 ? 1 : 0 })}
            </dd>
          </div>
        ))}
      </dl>
      <LinkButton to={DRILLS[worst.kind]} size="small">
        {t('drill')}
      </LinkButton>
    </section>
  );
}

export default function ProgressPage(): ReactNode {
  const { t } = useTranslation('progress');
  const records = useCollection(gameRecords)?.map(({ value }) => value);
  const tried = useCollection(attempts)?.map(({ value }) => value) ?? [];
  const lexicon = useCurrentLexicon();
  const language = lexicon && cardLanguage(lexicon.tileSet);
  const words = useQuery({
    queryKey: [...collectionKey(cardLog.format.name), 'known', language],
    queryFn: language ? () => wordsKnown(language) : skipToken,
  }).data;
  usePendingReviews();
  const ratings = ratingHistory(tried).map(({ time, rating }) => ({ time, value: rating }));
  const start = (to: string, label: string): ReactNode => (
    <LinkButton to={to} size="small">
      {t(label)}
    </LinkButton>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={<BackToHub />}>
      <div className="plots">
        {records && <Mistakes records={records} />}
        {(['score', 'bingos', 'loss'] as const).map((measure) => {
          const dots = seriesOf(records ?? [], measure);
          const caption = t('mean', { count: Math.min(dots.length, TREND_GAMES) });
          return (
            dots.length > 0 && (
              <Plot
                key={measure}
                title={t(measure)}
                {...{ caption, dots }}
                line={trendOf(dots)}
                places={MEASURES[measure]}
              />
            )
          );
        })}
        {words && words.length > 0 && <Plot title={t('words')} caption={t('today')} line={words} />}
        {ratings.length > 0 && (
          <Plot title={t('rating')} caption={t('after', { count: ratings.length })} line={ratings} />
        )}
      </div>
      {records?.length === 0 && <Notice action={start('/train/coach', 'coach:title')}>{t('noGames')}</Notice>}
      {words?.length === 0 && <Notice action={start('/train', 'train:title')}>{t('noWords')}</Notice>}
    </Page>
  );
}
