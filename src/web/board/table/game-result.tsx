import { Handshake, Trophy } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameState } from '../../../rules/game-state.ts';
import type { SheetRow } from '../../../rules/game-view.ts';
import type { Player } from '../../../rules/game.ts';
import { useDelay } from '../../ui/hooks.ts';
import { MoveText } from '../tile.tsx';
import { describeRow, reasonText, resultText, signed } from './row-text.ts';
import './result.css';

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

function BestPlay({ state, rows, seat }: GameResultProps): ReactNode {
  const { t } = useTranslation('board');
  const best = bestPlay(rows, seat);
  return (
    best && (
      <span className="result-best">
        {t(seat === undefined ? 'result.best' : 'result.yourBest')}{' '}
        <strong>
          <MoveText tileSet={state.board.tileSet} text={describeRow(t, best, 'standard').text} /> {signed(best.score)}
        </strong>
      </span>
    )
  );
}

/** On a shared device, and for a spectator, any win is one to cheer. */
function isWon({ state: { result }, seat }: GameResultProps): boolean {
  return result?.winners.length === 1 && (seat === undefined || result.winners.includes(seat));
}

/** The result in a line or two, under the final board. */
export function ResultBanner(props: GameResultProps): ReactNode {
  const { players, state, seat } = props;
  const { t } = useTranslation('board');
  return (
    <div className="table-result result-banner" data-won={isWon(props) || undefined}>
      <h2>{resultText(t, state, players, seat)}</h2>
      <p>
        {reasonText(t, state)}
        <BestPlay {...props} />
      </p>
    </div>
  );
}

const CONFETTI = 18;

/** The end of the game, over the board: who won and how, the final scores, and a play to remember it by. */
export function ResultCard(props: GameResultProps): ReactNode {
  const { players, state, seat } = props;
  const { t } = useTranslation('board');
  const won = isWon(props);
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
      <div className="table-result result-card" data-won={won || undefined}>
        <Icon aria-hidden />
        <h2>{resultText(t, state, players, seat)}</h2>
        <p>{reasonText(t, state)}</p>
        <dl>
          {ranked.map((one) => (
            <div key={one} data-winner={isWinner(one) || undefined}>
              <dt>
                <bdi>{players[one].name}</bdi>
              </dt>
              <dd>{state.scores[one]}</dd>
            </div>
          ))}
        </dl>
        <BestPlay {...props} />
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
