import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Duplicate } from '../../../online/duplicates.ts';
import { Button } from '../../ui/button.tsx';
import { gapText, percentText, totalOf } from '../round/answers.ts';
import { PlayText } from '../round/parts.tsx';
import { readPlay, type RoomProps } from './with-room.tsx';

const FIRST_SHOWN = 10;

type StandingsProps = Pick<RoomProps, 'room' | 'boards' | 'server'>;

export function StandingsTable(props: StandingsProps & { lines: Duplicate['table']; plays?: boolean }): ReactNode {
  const { t, i18n } = useTranslation('duplicate');
  const { room, boards, server, lines, plays } = props;
  const closed = room.rounds.length;
  const top = totalOf(room.rounds);
  const headings = [t('round', { round: closed }), t('total'), t('gap'), '%'];
  return (
    <table className="data-table duplicate-standings">
      <thead>
        <tr>
          {closed > 0 && <th scope="col">{t('table.rank')}</th>}
          <th scope="col">{t('table.players', { count: room.table.length })}</th>
          {closed > 0 &&
            headings.map((heading) => (
              <th key={heading} scope="col" className="number">
                {heading}
              </th>
            ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ user, rank, name, total, scores, last }) => {
          const play = plays && closed > 0 && readPlay(boards[closed - 1], last);
          return (
            <tr key={user} aria-current={user === server.user?.id || undefined}>
              {closed > 0 && <td>{rank}</td>}
              <th scope="row">
                <bdi>{name}</bdi>
                {play && (
                  <small className="muted">
                    <PlayText board={boards[closed - 1]} play={play} />
                  </small>
                )}
              </th>
              {closed > 0 &&
                [scores[closed - 1], total, gapText(total, top), percentText(i18n.language, total, top)].map(
                  (figure, column) => (
                    <td key={column} className="number">
                      {figure}
                    </td>
                  ),
                )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** The leaders and the user, and everyone on request. */
export function Standings(props: StandingsProps): ReactNode {
  const { t } = useTranslation('duplicate');
  const [all, setAll] = useState(false);
  const { table } = props.room;
  const lines = table.filter(({ user }, at) => all || at < FIRST_SHOWN || user === props.server.user?.id);
  if (table.length === 0) return <p className="muted">{t('table.empty')}</p>;
  return (
    <>
      <StandingsTable {...props} lines={lines} plays />
      {lines.length < table.length && (
        <Button size="small" onClick={() => setAll(true)}>
          {t('table.all', { total: table.length })}
        </Button>
      )}
    </>
  );
}
