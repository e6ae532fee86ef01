import { BetweenHorizontalStart, ListX, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatMove } from '../../../formats/notation.ts';
import type { SheetRow } from '../../../rules/game-view.ts';
import { moveOf } from '../../../rules/game.ts';
import { formatTiles } from '../../../rules/tile-text.ts';
import { usePreferences } from '../../lib/preferences.ts';
import { describeRow } from '../../board/table/row-text.ts';
import { Button } from '../../ui/button.tsx';
import { TextArea } from '../../ui/fields.tsx';
import { type Cursor, isChosen, type MarkedEvent, stopsOf } from '../model/analysis.ts';
import { deleteTurn, insertTurn, replaceTurn, typedRack } from '../model/corrections.ts';
import { deleteFrom, setRemarks, setScore } from '../model/edits.ts';
import { FormDialog, ScoreField, useRefusal } from '../shared/form-dialog.tsx';
import { TurnDialog, useTurnFields } from './turn-fields.tsx';
import type { Editor } from '../shared/use-editor.ts';

const NOTE_BREAK = '\n\n';
const MAX_NOTE_LENGTH = 20_000;

const splitNotes = (text: string): string[] =>
  text
    .split(/\n\s*\n/)
    .map((note) => note.trim())
    .filter(Boolean);

/** What was written down for one event, and the ways to put a turn before it or to delete it. */
export default function EventDialog(props: Editor & { row: SheetRow; onClose: () => void }): ReactNode {
  const { cursor, line, change, row, onClose } = props;
  const { t } = useTranslation('board');
  const { coordinates } = usePreferences();
  const { index, trueScore, before } = row;
  const event: MarkedEvent = row.event;
  const { text, play } = describeRow(t, row, coordinates);
  const title = play ? `${play.origin} ${text}` : text;
  const isTurn = isChosen(event);
  const move = moveOf(event);
  const turn = useTurnFields(before.board, {
    rack: isTurn ? formatTiles(line.tileSet, typedRack(line, index)) : '',
    move: move ? formatMove(before.board, move, { coordinates }) : `-${'count' in event ? event.count : ''}`,
  });
  // A play's score is left empty while it is the one that the rules give.
  const recorded = play && !event.scoreKept && row.score === trueScore ? '' : String(row.score);
  const [score, setScoreText] = useState(recorded);
  const [total, setTotal] = useState(String(event.total ?? ''));
  const written = event.notes?.join(NOTE_BREAK) ?? '';
  const [notes, setNotes] = useState(written);
  const [inserting, setInserting] = useState(false);
  const { tryTo, refusal } = useRefusal('danger');

  if (inserting) {
    return (
      <TurnDialog
        title={t('analyse:event.insertTitle', { move: title })}
        about={t('analyse:event.insertAbout', { name: line.players[before.turn].name })}
        board={before.board}
        onTurn={(typed) => change(insertTurn(cursor, index, typed))}
        onClose={onClose}
      />
    );
  }

  const keep = (): void => {
    const kept = notes === written ? (event.notes ?? []) : splitNotes(notes);
    const noted = setRemarks(cursor, index, kept, total === '' ? undefined : Number(total));
    if (turn.changed) {
      const typed = turn.read();
      const entry =
        typed.entry.kind === 'play' && score !== '' ? { score: Number(score), ...typed.entry } : typed.entry;
      change(replaceTurn(noted, index, { ...typed, entry }));
    } else {
      change(
        score === recorded ? noted : setScore(noted, index, score === '' ? trueScore : Number(score), score !== ''),
      );
    }
  };
  const remove = (how: (from: Cursor, at: number) => Cursor): void => {
    change(how(cursor, index));
    onClose();
  };
  // What follows from the rules goes only with the move that it follows from.
  const removable = event.kind === 'time-penalty' || event.kind === 'forfeit' || stopsOf(line).includes(index);
  return (
    <FormDialog title={title} confirm={t('analyse:done')} onSubmit={keep} onClose={onClose}>
      {isTurn && turn.fields}
      {(!!play || row.score !== 0) && (
        <ScoreField
          label={t('analyse:event.score')}
          hint={play && t('analyse:event.scoreAbout', { score: trueScore })}
          required={!play}
          value={score}
          onChange={setScoreText}
        />
      )}
      {event.total !== undefined && (
        <ScoreField
          label={t('analyse:event.total')}
          hint={t('analyse:event.totalAbout')}
          required={false}
          value={total}
          onChange={setTotal}
        />
      )}
      <TextArea
        label={t('analyse:event.notes')}
        rows={3}
        dir="auto"
        maxLength={MAX_NOTE_LENGTH}
        value={notes}
        onChange={setNotes}
      />
      <div className="event-actions">
        {isTurn && (
          <Button variant="quiet" size="small" icon={BetweenHorizontalStart} onClick={() => setInserting(true)}>
            {t('analyse:event.insert')}
          </Button>
        )}
        {removable && (
          <>
            <Button variant="quiet" size="small" icon={Trash2} onClick={() => tryTo(() => remove(deleteTurn))}>
              {t('analyse:event.deleteOne')}
            </Button>
            <Button variant="quiet" size="small" icon={ListX} onClick={() => tryTo(() => remove(deleteFrom))}>
              {t('analyse:event.delete')}
            </Button>
          </>
        )}
      </div>
      {refusal}
    </FormDialog>
  );
}
