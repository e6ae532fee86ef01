import { Handshake, Trophy } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameState } from '../../../rules/game-state.ts';
import type { SheetRow } from '../../../rules/game-view.ts';
import type { Player } from '../../../rules/game.ts';
import { useDelay } from '../../ui/hooks.ts';
import { MoveText } from '../tile.tsx';
import { adjustmentText, bestPlay, isWonBy, margin, reasonText } from './result-text.ts';
import { describeRow, resultText, signed } from './row-text.ts';
import './result.css';

interface GameResultProps {
  readonly players: readonly Player[];
  readonly state: GameState;
  readonly rows: readonly SheetRow[];
  readonly seat?: number;
}

/** The best play of the seat, or with none of the whole game. */
function BestPlay({ players, state, rows, seat }: GameResultProps): ReactNode {
  const { t } = useTranslation('board');
  const best = bestPlay(rows, seat);
  return (
    best && (
      <span className="result-best">
        {seat === undefined ? t('result.best', { name: players[best.event.seat].name }) : t('result.yourBest')}{' '}
        <strong>
          <MoveText tileSet={state.board.tileSet} text={describeRow(t, best, 'standard').text} /> {signed(best.score)}
        </strong>
      </span>
    )
  );
}

/** The result in a line or two, under the final board. */
export function ResultBanner(props: GameResultProps): ReactNode {
  const { players, state, seat } = props;
  const { t } = useTranslation('board');
  return (
    <div className="table-result result-banner" data-won={isWonBy(state, seat) || undefined}>
      <h2>{resultText(t, state, players, seat)}</h2>
      <p>
        {reasonText(t, state, players, seat)}
        <BestPlay {...props} />
      </p>
    </div>
  );
}

const CONFETTI = 18;

/** The end of the game, over the board: who won and how, the final count, and a play to remember it by. */
export function ResultCard(props: GameResultProps): ReactNode {
  const { players, state, rows, seat } = props;
  const { t } = useTranslation('board');
  const lead = margin(state);
  const won = isWonBy(state, seat);
  const isWinner = (one: number): boolean => !!state.result?.winners.includes(one);
  const ranked = [...players.keys()].sort(
    (a, b) => Number(isWinner(b)) - Number(isWinner(a)) || state.scores[b] - state.scores[a],
  );
  const Icon = won ? Trophy : Handshake;
  return (
    <div className="result-scrim">
      {won &&
        Array.from({ length: CONFETTI }, (_, piece) => (
          <span key={piece} className="confetti" style={{ '--piece': piece / CONFETTI } as CSSProperties} />
        ))}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it may scroll, so the keyboard must reach it */}
      <div className="table-result result-card" data-won={won || undefined} data-count={players.length} tabIndex={0}>
        <h2>
          <Icon aria-hidden />
          {resultText(t, state, players, seat)}
        </h2>
        <p>
          {!!lead && `${t('result.margin', { count: lead })} `}
          {reasonText(t, state, players, seat)}
        </p>
        <dl>
          {ranked.map((one) => (
            <div key={one} data-winner={isWinner(one) || undefined}>
              <dt>
                <bdi>{players[one].name}</bdi>
              </dt>
              <dd>{state.scores[one]}</dd>
              {rows.map((row) => {
                const text = row.event.seat === one && row.score !== 0 && adjustmentText(t, row);
                return (
                  text && (
                    <dd key={row.index} className="result-adjustment">
                      {signed(row.score)} {text}
                    </dd>
                  )
                );
              })}
            </div>
          ))}
        </dl>
        <p>
          {bestPlay(rows)?.event.seat !== seat && <BestPlay {...props} seat={undefined} />}
          {seat !== undefined && <BestPlay {...props} />}
        </p>
      </div>
    </div>
  );
}

const SETTLING_MS = 800;

/** What to do next. A game can end under a finger that was reaching for Play, so at first these take no tap. */
export function EndingChoices({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="table-choices" data-settling={!useDelay(SETTLING_MS) || undefined}>
      {children}
    </div>
  );
}
