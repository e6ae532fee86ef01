import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isBoardEmpty } from '../../../rules/board.ts';
import type { GameState } from '../../../rules/game-state.ts';
import type { Player } from '../../../rules/game.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { displayWord } from '../draft-play.ts';
import type { Draft } from '../draft.ts';
import type { Reading } from './use-reading.ts';

interface StatusProps {
  readonly state: GameState;
  readonly players: readonly Player[];
  readonly seat?: number;
  readonly draft: Draft;
  readonly reading: Reading;
  /** Why the last move was refused. */
  readonly refusal?: unknown;
}

/** The one line that says what is going on: whose turn it is, or what the tiles laid out come to. */
export function StatusLine({ state, players, seat, draft, reading, refusal }: StatusProps): ReactNode {
  const { t } = useTranslation('board');
  const { made, problem, valid } = reading;
  const { outcome } = draft;
  if (refusal !== undefined) return <span className="status-refusal">{errorMessage(refusal)}</span>;
  if (outcome?.kind === 'not-held')
    return <span className="status-refusal">{t('status.notHeld', { text: outcome.text })}</span>;
  if (outcome?.kind === 'no-room') return <span className="status-refusal">{t('status.noRoom')}</span>;
  if (problem) return <span className="status-problem muted">{errorMessage(problem)}</span>;
  if (made) {
    return (
      <span className="status-words">
        {made.words.map(({ tiles, score }, index) => (
          <span key={index} className="status-word" data-valid={valid?.[index]}>
            {valid && (valid[index] ? <Check size={14} aria-hidden /> : <X size={14} aria-hidden />)}
            <bdi>{displayWord(state.board.tileSet, tiles)}</bdi> <small>{score}</small>
            <span className="visually-hidden">{valid?.[index] === false && ` ${t('status.phony')}`}, </span>
          </span>
        ))}
        {made.bingo && (
          <span className="status-word" data-bingo>
            {t('status.bingo', { points: state.rules.bingoBonus })}
          </span>
        )}
        <span className="visually-hidden"> {t('points', { count: made.score })}</span>
      </span>
    );
  }
  const { name, level } = players[state.turn];
  if (seat !== state.turn) {
    return (
      <span className="status-waiting muted">
        {level !== undefined && <span className="spinner" />}
        {t(level === undefined ? 'status.turnOf' : 'status.thinking', { name })}
      </span>
    );
  }
  if (state.phase === 'out-play' && state.lastPlay)
    return t('status.outPlay', { name: players[state.lastPlay.seat].name });
  return (
    <span>
      <strong>{t('status.yourTurn')}</strong>
      {isBoardEmpty(state.board) && <span className="muted"> · {t('status.opening')}</span>}
    </span>
  );
}
