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
import type { SheetLine } from '../model/analysis.ts';
import { isChosen, mendAside, resumeAside } from '../model/corrections.ts';
import { replaySheet } from '../model/replay.ts';
import { TurnDialog } from './turn-fields.tsx';
import type { Visiting } from '../shared/use-editor.ts';

/** Says which turn a correction has left with no place and why, and offers the ways on. */
export default function AsideNotice({ visit, change, aside }: Visiting & { aside: readonly SheetLine[] }): ReactNode {
  const { t } = useTranslation('analyse');
  const { coordinates } = usePreferences();
  const [mending, setMending] = useState(false);
  const { game, variations } = visit.analysis;
  const { board } = gameState(game);
  const { misfit, rest } = replaySheet(game, aside, coordinates);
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
  const isStuck = misfit !== undefined && rest.length === aside.length;
  const rack = first.event.rack ?? (aside[0].event.kind === 'rack' ? aside[0].event.rack : []);
  const score = first.event.scoreKept && first.word ? ` ${first.event.score}` : '';
  const problem = isTurn(first.event) ? t('aside.turn', { move: textOf(first) }) : t('aside.other');
  return (
    <Notice tone="warning">
      <div ref={box} className="aside">
        {isStuck && (
          <p>
            <strong>{problem}</strong> {errorMessage(misfit)}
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
            <Button size="small" onClick={() => change(resumeAside({ analysis: visit.analysis, at: 0 }))}>
              {t('aside.resume')}
            </Button>
          )}
          {isStuck && isChosen(first.event) && (
            <Button size="small" onClick={() => setMending(true)}>
              {t('aside.mend')}
            </Button>
          )}
          {isStuck && (
            <Button size="small" onClick={() => change(mendAside(visit))}>
              {t('aside.delete')}
            </Button>
          )}
          <Button size="small" variant="quiet" onClick={() => change({ ...visit, analysis: { game, variations } })}>
            {t('aside.discard')}
          </Button>
        </div>
      </div>
      {mending && (
        <TurnDialog
          title={textOf(first)}
          about={errorMessage(misfit)}
          board={board}
          from={{ rack: formatTiles(game.tileSet, rack), move: textOf(first) + score }}
          onTurn={(turn) => change(mendAside(visit, turn))}
          onClose={() => setMending(false)}
        />
      )}
    </Notice>
  );
}
