import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Game } from '../../rules/game.ts';
import { gameKey, onlyPerson } from '../../study/review/lessons.ts';
import type { Review } from '../../study/review/types.ts';
import { gameRecords } from '../progress/collections.ts';
import { useSaved } from '../storage/hooks.ts';
import { LinkButton } from '../ui/button.tsx';
import { SelectField } from '../ui/fields.tsx';
import { useAnswer } from '../worker/use-answer.ts';
import { ownSeats } from './collections.ts';
import { learnFrom } from './learn.ts';

const NOBODY = -1;

export interface OwnSeat {
  readonly seat?: number;
  /** Absent against the computer, where there is no doubt. */
  readonly choose?: (seat: number) => void;
}

export function useOwnSeat(game: Game): OwnSeat {
  const id = useMemo(() => gameKey(game), [game]);
  const { value, save } = useSaved(ownSeats, id);
  const person = onlyPerson(game);
  if (person !== undefined) return { seat: person };
  const seat = value?.seat ?? NOBODY;
  return {
    seat: seat in game.players ? seat : undefined,
    choose(chosen) {
      save({ seat: chosen === NOBODY ? null : chosen });
      if (chosen === NOBODY) void gameRecords.remove(id);
    },
  };
}

/** Asks whose game it was, and once the review is done turns that player's errors into cards and puzzles. */
export function Lessons(props: OwnSeat & { game: Game; review: Review; list: string }): ReactNode {
  const { game, review, list, seat, choose } = props;
  const { t } = useTranslation('review');
  const learn = useMemo(
    () => (seat !== undefined && review.progress === 1 ? () => learnFrom(game, review, seat, list) : undefined),
    [game, review, seat, list],
  );
  const { words = 0, puzzles = 0 } = useAnswer(learn).value ?? {};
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
