import { type ReactNode, useCallback, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Game } from '../../../rules/game.ts';
import { onlyPerson } from '../../../study/review/missed-words.ts';
import type { Review } from '../../../study/review/types.ts';
import { useSaved } from '../../storage/hooks.ts';
import { LinkButton } from '../../ui/button.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { useLocalQuery } from '../../lib/query.ts';
import { ownSeats } from '../../review/collections.ts';
import { identifyGame } from '../../review/known-games.ts';
import { applyReview } from '../../review/drills.ts';

const NOBODY = -1;

export interface OwnSeat {
  readonly seat?: number;
  /** Whether the seat, or that the user had none, is known for this game. */
  readonly settled: boolean;
  /** Absent against the computer, where there is no doubt. */
  readonly choose?: (seat: number) => void;
}

export function useOwnSeat(game: Game): OwnSeat {
  const { value: known, pending } = useLocalQuery(useCallback(() => identifyGame(game), [game]));
  const { value, save } = useSaved(ownSeats, known?.id ?? '');
  const person = onlyPerson(game);
  if (person !== undefined) return { seat: person, settled: true };
  const seat = value?.seat ?? NOBODY;
  return {
    seat: seat in game.players ? seat : undefined,
    settled: !pending && value !== undefined,
    choose: known && ((chosen) => save({ seat: chosen === NOBODY ? null : chosen })),
  };
}

/** Asks whose game it was, and once the review is done turns that player's errors into cards and puzzles. */
export function Drills(props: OwnSeat & { game: Game; review: Review; list: string }): ReactNode {
  const { game, review, list, seat, settled, choose } = props;
  const { t } = useTranslation('review');
  const apply = useMemo(
    () => (settled && review.progress === 1 ? () => applyReview(game, review, seat, list) : undefined),
    [game, review, seat, settled, list],
  );
  const applied = useLocalQuery(apply);
  const { words = 0, puzzles = 0 } = (!applied.pending && applied.value) || {};
  const players = game.players.map(({ name }, value) => ({ value, label: name }));
  return (
    <>
      {choose && (
        <SelectField
          label={t('own.label')}
          hint={t('own.help')}
          value={seat ?? NOBODY}
          options={[{ value: NOBODY, label: t('own.nobody') }, ...players]}
          onChange={choose}
        />
      )}
      {words + puzzles > 0 && (
        <div className="review-actions">
          {words > 0 && (
            <LinkButton to="/train/quiz?due" variant="primary" size="small">
              {t('drill.words', { count: words })}
            </LinkButton>
          )}
          {puzzles > 0 && (
            <LinkButton to="/train/puzzles?kind=own" variant="primary" size="small">
              {t('drill.puzzles', { count: puzzles })}
            </LinkButton>
          )}
        </div>
      )}
    </>
  );
}
