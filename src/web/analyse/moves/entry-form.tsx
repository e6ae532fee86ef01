import { CornerDownLeft, Ellipsis } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatOrigin } from '../../../rules/coordinates.ts';
import type { Position } from '../../../rules/position.ts';
import type { Entry } from '../../../rules/recorder.ts';
import { formatTiles, parseRack } from '../../../rules/tile-text.ts';
import { sortTiles } from '../../../rules/tiles.ts';
import { usePreferences } from '../../lib/preferences.ts';
import { resultText } from '../../board/table/row-text.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { setRack } from '../model/edits.ts';
import { MoveField, RackField, submitting } from '../shared/form-dialog.tsx';
import { parseEntry } from '../model/moves.ts';
import type { Editor } from '../shared/use-editor.ts';

const EntryDialog = lazy(() => import('./entry-dialog.tsx'));

/** A keystroke redraws its box alone, and the board follows this much later. */
const FOLLOW_MS = 80;

interface EntryFormProps extends Editor {
  /** Throws if the entry is impossible. */
  readonly onEntry: (entry: Entry) => void;
}

/** The rack and the move as text, which is the quickest way to copy a score sheet. */
export function EntryForm({ cursor, change, line, state, position, onEntry }: EntryFormProps): ReactNode {
  const { t } = useTranslation('analyse');
  const tBoard = useTranslation('board').t;
  const { coordinates } = usePreferences();
  const { board, phase, racks, rackSizes, turn } = state;
  const { tileSet } = board;
  // When play has ended, the racks that are still unknown are asked for one by one.
  const unknown = racks.findIndex((tiles, other) => tiles.length < rackSizes[other]);
  const seat = phase === 'counting' && unknown >= 0 ? unknown : turn;
  const rack = formatTiles(tileSet, sortTiles(seat === turn ? position.racks[0] : racks[seat]));
  const atEnd = cursor.at === line.events.length;
  const [typed, setTyped] = useState<{ text: string; over: string; seat: number }>();
  const [move, setMove] = useState('');
  const [failure, setFailure] = useState<{ error: unknown; position: Position }>();
  const [choosing, setChoosing] = useState(false);
  const rackText = typed?.over === rack && typed.seat === seat ? typed.text : rack;

  const attempt = (work: () => void): void => {
    try {
      work();
      setFailure(undefined);
    } catch (error) {
      setFailure({ error, position });
    }
  };
  const takeRack = (text: string): void =>
    attempt(() => {
      const tiles = parseRack(tileSet, text);
      const over = formatTiles(tileSet, sortTiles(tiles));
      if (over !== rack) change(setRack(cursor, seat, tiles), `rack ${seat}`);
      setTyped({ text, over, seat });
    });
  // In the middle of a game, half a rack would start a variation, so there it waits for Enter.
  const followTyping = useEffectEvent(() => atEnd && phase === 'playing' && rackText !== rack && takeRack(rackText));
  useEffect(() => {
    const timer = setTimeout(() => followTyping(), FOLLOW_MS);
    return () => clearTimeout(timer);
  }, [rackText]);
  const takeMove = (): void =>
    attempt(() => {
      if (move.trim() !== '') onEntry(parseEntry(board, move, coordinates));
      setMove('');
    });
  const example = formatOrigin({ ...board.layout.start, direction: 'across' }, coordinates);

  return (
    <div className="analyse-entry">
      {(phase === 'playing' || phase === 'counting') && (
        <form className="entry-rack" onSubmit={submitting(() => takeRack(rackText))}>
          <RackField
            label={phase === 'counting' ? t('entry.lastRack', { name: line.players[seat].name }) : t('entry.rack')}
            value={rackText}
            onChange={(text) => setTyped({ text, over: rack, seat })}
            onBlur={() => rackText !== rack && takeRack(rackText)}
          />
        </form>
      )}
      {phase === 'playing' && (
        <form className="entry-move" onSubmit={submitting(takeMove)}>
          <MoveField
            label={t('entry.move')}
            placeholder={t('entry.example', { square: example })}
            value={move}
            onChange={setMove}
          />
          <IconButton type="submit" icon={CornerDownLeft} label={t('entry.submit')} />
        </form>
      )}
      {phase === 'out-play' && (
        <Button variant="primary" className="entry-end" onClick={() => attempt(() => onEntry({ kind: 'accept' }))}>
          {t('entry.accept')}
        </Button>
      )}
      {phase === 'over' && <h2 className="entry-end">{resultText(tBoard, state, line.players)}</h2>}
      <IconButton icon={Ellipsis} label={t('entry.other')} onClick={() => setChoosing(true)} />
      {failure?.position === position && <Notice tone="warning">{errorMessage(failure.error)}</Notice>}
      <Suspense>
        {choosing && <EntryDialog {...{ state, onEntry }} players={line.players} onClose={() => setChoosing(false)} />}
      </Suspense>
    </div>
  );
}
