import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatMove } from '../../../formats/notation.ts';
import { gameState } from '../../../rules/game-state.ts';
import { isTurn, moveOf } from '../../../rules/game.ts';
import { formatTiles } from '../../../rules/tile-text.ts';
import { usePreferences } from '../../lib/preferences.ts';
import { MoveText } from '../../board/tile.tsx';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { isChosen, type SheetLine } from '../model/analysis.ts';
import { fixAside, resumeAside } from '../model/corrections.ts';
import { replaySheet } from '../model/replay.ts';
import { TurnDialog } from './turn-fields.tsx';
import type { Editor } from '../shared/use-editor.ts';

/** Says which turn a correction has left with no place and why, and offers the ways on. */
export default function AsideNotice({ cursor, change, aside }: Editor & { aside: readonly SheetLine[] }): ReactNode {
  const { t } = useTranslation('analyse');
  const { coordinates } = usePreferences();
  const [fixing, setFixing] = useState(false);
  const { game, variations } = cursor.analysis;
  const { board } = gameState(game);
  const { conflict, rest } = replaySheet(game, aside, coordinates);
  // The correction may have been made far down the list of moves.
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const textOf = ({ event, word }: SheetLine): string => {
    const move = event.kind === 'play' ? { ...event.play, tiles: word! } : moveOf(event);
    return move ? formatMove(board, move, { coordinates }) : `-${'count' in event ? event.count : ''}`;
  };
  const turns = aside.filter(({ event }) => isChosen(event));
  const first = aside.find(({ event }) => event.kind !== 'rack') ?? aside[0];
  const isStuck = conflict !== undefined && rest.length === aside.length;
  const rack = first.event.rack ?? (aside[0].event.kind === 'rack' ? aside[0].event.rack : []);
  const score = first.event.scoreKept && first.word ? ` ${first.event.score}` : '';
  const problem = isTurn(first.event) ? t('aside.turn', { move: textOf(first) }) : t('aside.other');
  return (
    <Notice tone="warning">
      <div ref={box} className="aside">
        {isStuck && (
          <p>
            <strong>{problem}</strong> {errorMessage(conflict)}
          </p>
        )}
        {turns.length > 0 && (
          <details>
            <summary>{t('aside.kept', { count: turns.length })}</summary>
            <MoveText tileSet={game.tileSet} text={turns.map(textOf).join(', ')} />
          </details>
        )}
        {isStuck && <p className="small">{t('aside.about')}</p>}
        <div className="row">
          {!isStuck && (
            <Button size="small" onClick={() => change(resumeAside({ analysis: cursor.analysis, at: 0 }))}>
              {t('aside.resume')}
            </Button>
          )}
          {isStuck && isChosen(first.event) && (
            <Button size="small" onClick={() => setFixing(true)}>
              {t('aside.mend')}
            </Button>
          )}
          {isStuck && (
            <Button size="small" onClick={() => change(fixAside(cursor))}>
              {t('aside.delete')}
            </Button>
          )}
          <Button size="small" variant="quiet" onClick={() => change({ ...cursor, analysis: { game, variations } })}>
            {t('aside.discard')}
          </Button>
        </div>
      </div>
      {fixing && (
        <TurnDialog
          title={textOf(first)}
          about={errorMessage(conflict)}
          board={board}
          from={{ rack: formatTiles(game.tileSet, rack), move: textOf(first) + score }}
          onTurn={(turn) => change(fixAside(cursor, turn))}
          onClose={() => setFixing(false)}
        />
      )}
    </Notice>
  );
}
