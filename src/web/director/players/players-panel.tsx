import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { standingsOf } from '../../../tournament/standings.ts';
import type { TournamentDivision } from '../../../tournament/tournament.ts';
import { recordText, spreadText } from '../../tournament/labels.ts';
import { Button } from '../../ui/button.tsx';
import { useDirecting } from '../shared/directing.ts';
import { EntryDialog } from './entry-dialog.tsx';
import { PlayerDialog } from './player-dialog.tsx';

/** The field in the order of the standings. Each name opens what can be done about that player. */
export function PlayersPanel({ division }: { division: TournamentDivision }): ReactNode {
  const { t } = useTranslation('director');
  const { tournament, nameOf } = useDirecting();
  const [entering, setEntering] = useState(false);
  const [openedId, setOpenedId] = useState<string>();
  const opened = division.players.find(({ id }) => id === openedId);
  const begun = division.rounds.length > 0;
  const columns = begun ? ['record', 'spread'] : ['rating'];
  return (
    <section className="card stack" aria-label={t('tabs.players')}>
      <div className="director-heading">
        <h2>{t('players.count', { count: division.players.length })}</h2>
        <Button size="small" icon={UserPlus} onClick={() => setEntering(true)}>
          {t(begun ? 'players.addLate' : 'players.add')}
        </Button>
      </div>
      {division.players.length > 0 && (
        <table className="data-table director-players">
          <thead>
            <tr>
              <th className="number">{t('players.place')}</th>
              <th>{t('players.name')}</th>
              {columns.map((column) => (
                <th key={column} className="number">
                  {t(`players.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standingsOf(division).map(({ rank, player, wins, losses, spread }, at) => (
              <tr key={player.id}>
                <td className="number">{begun ? rank : at + 1}</td>
                <td>
                  <button type="button" onClick={() => setOpenedId(player.id)}>
                    {nameOf(player.id)}
                  </button>{' '}
                  {player.withdrawn && <span className="badge">{t('players.withdrawn')}</span>}
                  {player.remote && tournament.venue === 'mixed' && (
                    <span className="badge">{t('players.remote')}</span>
                  )}
                </td>
                {begun && <td className="number">{recordText({ wins, losses })}</td>}
                <td className="number">{begun ? spreadText(spread) : player.rating || '–'}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {division.players.length > 0 && <p className="field-hint">{t('players.hint')}</p>}
      {entering && <EntryDialog division={division} onClose={() => setEntering(false)} />}
      {opened && <PlayerDialog division={division} player={opened} onClose={() => setOpenedId(undefined)} />}
    </section>
  );
}
