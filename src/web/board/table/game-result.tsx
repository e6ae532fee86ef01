import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameState } from '../../../rules/game-state.ts';
import type { SheetRow } from '../../../rules/game-view.ts';
import type { Player } from '../../../rules/game.ts';
import { describeRow, resultText, signed } from './row-text.ts';

interface GameResultProps {
  readonly players: readonly Player[];
  readonly state: GameState;
  readonly rows: readonly SheetRow[];
  readonly seat?: number;
}

/** The highest play that stood, of one seat or of all. */
function bestPlay(rows: readonly SheetRow[], seat: number | undefined): SheetRow | undefined {
  const withdrawn = rows
    .filter(({ event }) => event.kind === 'withdrawal')
    .map(({ index }) => rows.findLast((row) => row.index < index && row.event.kind === 'play'));
  return rows
    .filter(
      (row) => row.event.kind === 'play' && (seat ?? row.event.seat) === row.event.seat && !withdrawn.includes(row),
    )
    .sort((a, b) => b.score - a.score)
    .at(0);
}

/** Who won and how, and a play to remember the game by. */
export function GameResult({ players, state, rows, seat }: GameResultProps): ReactNode {
  const { t } = useTranslation('board');
  const best = bestPlay(rows, seat);
  return (
    <div className="table-result" data-won={(seat !== undefined && state.result?.winners.includes(seat)) || undefined}>
      <h2>{resultText(t, state, players, seat)}</h2>
      <p className="small">
        {t(`result.reason.${state.result?.reason}`)}
        {best && (
          <span>
            {t(seat === undefined ? 'result.best' : 'result.yourBest')}{' '}
            <strong>
              <bdi>{describeRow(t, best, 'standard').text}</bdi> {signed(best.score)}
            </strong>
          </span>
        )}
      </p>
    </div>
  );
}
