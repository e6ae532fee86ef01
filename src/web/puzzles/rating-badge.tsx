import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ratingOf } from '../../study/puzzles/rating.ts';
import { useCollection } from '../storage/hooks.ts';
import { attempts } from './collections.ts';

export default function RatingBadge(): ReactNode {
  const { t } = useTranslation('puzzles');
  const all = useCollection(attempts);
  if (!all?.length) return null;
  return (
    <span className="badge" data-tone="info">
      {t('rated', { rating: ratingOf(all.map(({ value }) => value)) })}
    </span>
  );
}
