import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SheetRow } from '../../rules/game-view.ts';
import { usePreferences } from '../app/preferences.ts';
import { describeRow } from '../board/table/row-text.ts';
import { Button } from '../ui/button.tsx';
import { TextArea } from '../ui/fields.tsx';
import { lineOf, stopsOf } from './analysis.ts';
import { amend, deleteFrom } from './edits.ts';
import { FormDialog } from './form-dialog.tsx';
import { ScoreField } from './score-field.tsx';
import type { Visiting } from './use-visit.ts';

const NOTE_BREAK = '\n\n';
const MAX_NOTE_LENGTH = 20_000;

/** What was written down for one event: its score and its notes. */
export default function EventDialog({
  visit,
  change,
  row,
  onClose,
}: Visiting & { row: SheetRow; onClose: () => void }): ReactNode {
  const { t } = useTranslation('board');
  const { event, index, trueScore } = row;
  const { text, play } = describeRow(t, row, usePreferences().coordinates);
  const [score, setScore] = useState(String(row.score));
  const written = event.notes?.join(NOTE_BREAK) ?? '';
  const [typed, setTyped] = useState(written);
  const scored = !!play || row.score !== 0;
  const keep = (): void => {
    const notes =
      typed === written
        ? (event.notes ?? [])
        : typed
            .split(/\n\s*\n/)
            .map((note) => note.trim())
            .filter(Boolean);
    change(amend(visit, index, { score: scored ? Number(score) : undefined, notes }));
  };
  // What follows from the rules goes only with the move that it follows from.
  const removable =
    event.kind === 'time-penalty' ||
    event.kind === 'forfeit' ||
    stopsOf(lineOf(visit.analysis, visit.variation)).includes(index);
  const remove = (): void => {
    change(deleteFrom(visit, index));
    onClose();
  };
  return (
    <FormDialog
      title={play ? `${play.origin} ${text}` : text}
      confirm={t('analyse:done')}
      onSubmit={keep}
      onClose={onClose}
    >
      {scored && (
        <ScoreField
          label={t('analyse:event.score')}
          hint={play && t('analyse:event.worth', { score: trueScore })}
          value={score}
          onChange={setScore}
        />
      )}
      <TextArea
        label={t('analyse:event.notes')}
        rows={5}
        dir="auto"
        maxLength={MAX_NOTE_LENGTH}
        value={typed}
        onChange={setTyped}
        data-autofocus
      />
      {removable && (
        <div className="row">
          <Button variant="quiet" size="small" icon={Trash2} onClick={remove}>
            {t('analyse:event.delete')}
          </Button>
        </div>
      )}
    </FormDialog>
  );
}
