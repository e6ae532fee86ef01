/** A room as everyone sees it, on a page or a projector. */
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { placementsOf } from '../../../rules/move.ts';
import { BoardView } from '../../board/board-view.tsx';
import { usePreferences } from '../../lib/preferences.ts';
import { Countdown, DrawView, PlayText } from '../round/parts.tsx';
import type { RoomProps } from './with-room.tsx';

export function RoomClock({ room: { phase, dueAt, clockOffset } }: Pick<RoomProps, 'room'>): ReactNode {
  const { t } = useTranslation('duplicate');
  if (dueAt !== null) return <Countdown until={dueAt - clockOffset} warns={phase === 'open'} />;
  return phase === 'closed' && <span className="badge">{t('phase.paused')}</span>;
}

export function RoomBoard({ room: { rounds }, boards }: RoomProps): ReactNode {
  const { coordinates } = usePreferences();
  const last = rounds.at(-1)?.play;
  const lastPlay = useMemo(() => last && placementsOf(last), [last]);
  return <BoardView board={boards[rounds.length]} coordinates={coordinates} lastPlay={lastPlay} />;
}

/** The round with its clock, its draw, and the last top play. */
export function RoomRound({ room, boards, setup }: RoomProps): ReactNode {
  const { t } = useTranslation('duplicate');
  const { phase, round, draw, rounds } = room;
  const last = rounds.at(-1);
  return (
    <>
      <div className="duplicate-round">
        <h2 aria-live="polite">{t(phase === 'over' ? 'phase.over' : draw ? 'round' : 'roundClosed', { round })}</h2>
        <RoomClock room={room} />
      </div>
      {draw && <DrawView tileSet={setup.tileSet} draw={draw} />}
      {last && (
        <p className="duplicate-top" data-fresh={!draw || undefined}>
          <span className="muted">{t('topOf', { round: rounds.length })}</span>{' '}
          <PlayText board={boards[rounds.length - 1]} play={last.play} /> <strong>{last.score}</strong>
        </p>
      )}
    </>
  );
}
