import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Board } from '../../../rules/board.ts';
import { formatOrigin } from '../../../rules/coordinates.ts';
import { parseRack } from '../../../rules/tile-text.ts';
import { usePreferences } from '../../lib/preferences.ts';
import type { TypedTurn } from '../model/corrections.ts';
import { FormDialog, MoveField, RackField } from '../shared/form-dialog.tsx';
import { parseEntry } from '../model/moves.ts';

export interface TurnText {
  readonly rack: string;
  readonly move: string;
}

/** Boxes for a turn's rack and move. `read` throws if they do not hold a turn on this board. */
export function useTurnFields(
  board: Board,
  from: TurnText,
): { fields: ReactNode; changed: boolean; read: () => TypedTurn } {
  const { t } = useTranslation('analyse');
  const { coordinates } = usePreferences();
  const [rack, setRack] = useState(from.rack);
  const [move, setMove] = useState(from.move);
  const square = formatOrigin({ ...board.layout.start, direction: 'across' }, coordinates);
  const fields = (
    <div className="analyse-pairs">
      <div className="entry-rack">
        <RackField label={t('event.rack')} value={rack} onChange={setRack} />
      </div>
      <MoveField
        required
        label={t('entry.move')}
        placeholder={t('entry.example', { square })}
        value={move}
        onChange={setMove}
        data-autofocus
      />
    </div>
  );
  return {
    fields,
    changed: rack !== from.rack || move !== from.move,
    read: () => ({ entry: parseEntry(board, move, coordinates), rack: parseRack(board.tileSet, rack), coordinates }),
  };
}

interface TurnDialogProps {
  readonly title: string;
  readonly about: string;
  readonly board: Board;
  readonly from?: TurnText;
  readonly onTurn: (turn: TypedTurn) => void;
  readonly onClose: () => void;
}

/** Asks for one turn that is to go into the middle of a record. */
export function TurnDialog({ title, about, board, from, onTurn, onClose }: TurnDialogProps): ReactNode {
  const { t } = useTranslation('analyse');
  const { fields, read } = useTurnFields(board, from ?? { rack: '', move: '' });
  return (
    <FormDialog title={title} confirm={t('entry.confirm')} onSubmit={() => onTurn(read())} onClose={onClose}>
      <p className="muted small">{about}</p>
      {fields}
    </FormDialog>
  );
}
