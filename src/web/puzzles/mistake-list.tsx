import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTiles } from '../../rules/tile-text.ts';
import { TileRow } from '../board/tile.tsx';
import { type OwnPuzzle, ownPuzzles } from '../review/collections.ts';
import type { Saved } from '../storage/collection.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { toast } from '../ui/toast.tsx';
import { deleteMistake } from './tasks.ts';

/** Deletes puzzles made of the user's mistakes, with a message that can bring them back. */
export function useDeleting(): (mistakes: readonly Saved<OwnPuzzle>[]) => Promise<void> {
  const { t } = useTranslation('puzzles');
  return async (mistakes) => {
    await Promise.all(mistakes.map(deleteMistake));
    const run = (): void => mistakes.forEach(({ id, value }) => void ownPuzzles.put(id, value));
    toast(t('mistakes.deleted', { count: mistakes.length }), { action: { label: t('mistakes.undo'), run } });
  };
}

/** The mistakes that are still to be learned. */
export function MistakeList({ all }: { all: readonly Saved<OwnPuzzle>[] }): ReactNode {
  const { t } = useTranslation('puzzles');
  const remove = useDeleting();
  const mistakes = all.filter(({ value }) => value.due !== null);
  if (mistakes.length === 0) return null;
  return (
    <details className="card mistakes">
      <summary>{t('mistakes.list', { count: mistakes.length })}</summary>
      <ul>
        {mistakes.map((saved) => {
          const { puzzle, source } = saved.value;
          const { board, racks } = puzzle.position;
          const rack = formatTiles(board.tileSet, racks[0]);
          return (
            <li key={saved.id}>
              <TileRow tileSet={board.tileSet} tiles={racks[0]} label={rack} />
              <bdi className="muted small">{source}</bdi>
              <IconButton
                icon={Trash2}
                label={t('mistakes.deleteOne', { rack })}
                onClick={() => void remove([saved])}
              />
            </li>
          );
        })}
      </ul>
      <Button size="small" icon={Trash2} onClick={() => void remove(mistakes)}>
        {t('mistakes.deleteAll')}
      </Button>
    </details>
  );
}
