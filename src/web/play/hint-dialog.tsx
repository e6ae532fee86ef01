import { type ReactNode, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { formatOrigin } from '../../rules/coordinates.ts';
import { gameState } from '../../rules/game-state.ts';
import { moverPosition } from '../../rules/game-view.ts';
import type { Move } from '../../rules/move.ts';
import { wordsFormed } from '../../rules/scoring.ts';
import { formatTiles } from '../../rules/tile-text.ts';
import { usePreferences } from '../lib/preferences.ts';
import { displayWord } from '../board/input/draft-play.ts';
import { MoveText } from '../board/tile.tsx';
import { errorMessage } from '../i18n/error-message.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Loading, Notice } from '../ui/notice.tsx';
import { engine } from '../worker/client.ts';
import { useLocalQuery } from '../lib/query.ts';
import type { SavedGame } from '../games/collections.ts';

interface HintDialogProps {
  readonly saved: SavedGame;
  readonly onChoose: (move: Move) => void;
  readonly onClose: () => void;
}

/** The best few moves. Choosing one lays it out without making it. */
export function HintDialog({ saved: { game, allowSlurs }, onChoose, onClose }: HintDialogProps): ReactNode {
  const { t } = useTranslation('play');
  const { coordinates } = usePreferences();
  const { board } = gameState(game);
  const ask = useCallback(() => engine.hints(game.lexicon!, moverPosition(game), allowSlurs), [game, allowSlurs]);
  const { value: moves, error } = useLocalQuery(ask);
  const describe = (move: Move): ReactNode => {
    if (move.kind === 'exchange') return t('hint.exchange', { tiles: formatTiles(game.tileSet, move.tiles) });
    return move.kind === 'pass' ? (
      t('board:action.pass')
    ) : (
      <MoveText tileSet={game.tileSet} text={displayWord(game.tileSet, wordsFormed(board, move)[0].tiles)} />
    );
  };
  return (
    <Dialog title={t('hint.title')} onClose={onClose}>
      <p className="muted small">{t('hint.help')}</p>
      {error !== undefined && <Notice tone="danger">{errorMessage(error)}</Notice>}
      {error === undefined && !moves && <Loading>{t('hint.looking')}</Loading>}
      {moves && (
        <ol className="hints">
          {moves.map(({ move, score, leave }, rank) => (
            <li key={rank}>
              <button type="button" onClick={() => onChoose(move)}>
                <strong>{describe(move)}</strong>{' '}
                <small>
                  {[
                    move.kind === 'play' && formatOrigin(move, coordinates),
                    leave.length > 0 && t('hint.keeps', { tiles: formatTiles(game.tileSet, leave) }),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </small>{' '}
                <span>{t('board:points', { count: score })}</span>
              </button>
            </li>
          ))}
        </ol>
      )}
    </Dialog>
  );
}
