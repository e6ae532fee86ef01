import { Download, Microscope, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { type Board, EMPTY } from '../../rules/board.ts';
import { gameState } from '../../rules/game-state.ts';
import { resultText } from '../board/table/row-text.ts';
import type { Saved } from '../storage/collection.ts';
import { useCollection } from '../storage/hooks.ts';
import { Button, IconButton, LinkButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { games, type SavedGame } from './collections.ts';
import { analysisPath, localGamePath } from './links.ts';
import { exportGame, gameTitle, soloSeat } from './saved-game.ts';
import './game-list.css';

/** The shape of a game at a glance: its tiles and its best premiums, with no letters. */
export function BoardThumbnail({ board: { layout, squares } }: { board: Board }): ReactNode {
  const { size, wordMultipliers } = layout;
  const path = (includes: (index: number) => boolean): string =>
    [...squares.keys()]
      .filter(includes)
      .map((index) => `M${index % size} ${Math.floor(index / size)}h1v1h-1z`)
      .join('');
  return (
    <svg className="board-thumbnail" viewBox={`-1 -1 ${size + 2} ${size + 2}`} aria-hidden>
      <path d={path((index) => wordMultipliers[index] > 1)} />
      <path d={path((index) => squares[index] !== EMPTY)} />
    </svg>
  );
}

const PAGE = 12;

/** A saved game as a link that opens it. */
export function GameLink({ saved: { id, updated, value } }: { saved: Saved<SavedGame> }): ReactNode {
  const { t, i18n } = useTranslation('board');
  const { game } = value;
  const state = gameState(game);
  const seat = soloSeat(game);
  const turn = seat === state.turn ? t('status.yourTurn') : t('status.turnOf', { name: game.players[state.turn].name });
  return (
    <Link className="game-link" to={localGamePath(id)}>
      <BoardThumbnail board={state.board} />
      <strong>{gameTitle(game)}</strong>{' '}
      <span>
        {state.scores.join(' – ')}{' '}
        <span className="badge" data-tone={state.result ? undefined : 'info'}>
          {state.result ? resultText(t, state, game.players, seat) : turn}
        </span>
      </span>{' '}
      <time dateTime={new Date(updated).toISOString()}>
        {new Date(updated).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' })}
      </time>
    </Link>
  );
}

/** Every game on this device, those still going first. */
export function GameList(): ReactNode {
  const { t } = useTranslation('play');
  const all = useCollection(games);
  const [shown, setShown] = useState(PAGE);
  const [deleting, setDeleting] = useState<Saved<SavedGame>>();
  if (!all) return null;
  const isOver = ({ value }: Saved<SavedGame>): boolean => gameState(value.game).phase === 'over';
  const sorted = all.toSorted((a, b) => Number(isOver(a)) - Number(isOver(b)));
  return (
    <section className="stack" aria-labelledby="your-games">
      <h2 id="your-games">{t('games.title')}</h2>
      {all.length === 0 && <p className="muted">{t('games.none')}</p>}
      <ul className="game-list">
        {sorted.slice(0, shown).map((saved) => (
          <li key={saved.id} className="card">
            <GameLink saved={saved} />
            <div className="game-tools">
              {(saved.value.practice || isOver(saved)) && (
                <LinkButton
                  to={analysisPath(saved.id)}
                  variant="quiet"
                  size="small"
                  icon={Microscope}
                  aria-label={t('analyse')}
                  title={t('analyse')}
                  data-icon-only
                />
              )}
              <IconButton
                size="small"
                icon={Download}
                label={t('export')}
                onClick={() => exportGame(saved.value.game)}
              />
              <IconButton size="small" icon={Trash2} label={t('games.remove')} onClick={() => setDeleting(saved)} />
            </div>
          </li>
        ))}
      </ul>
      {all.length > shown && <Button onClick={() => setShown(shown + PAGE)}>{t('games.more')}</Button>}
      {deleting && (
        <ConfirmDialog
          title={t('games.removeTitle')}
          confirm={t('games.remove')}
          danger
          onConfirm={() => void games.remove(deleting.id)}
          onClose={() => setDeleting(undefined)}
        >
          <p className="muted">{t('games.removeHelp', { title: gameTitle(deleting.value.game) })}</p>
        </ConfirmDialog>
      )}
    </section>
  );
}
