import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { pairingsOf, type Player } from '../../../tournament/division.ts';
import type { TournamentDivision } from '../../../tournament/tournament.ts';
import { NumberField, SelectField, Switch } from '../../ui/fields.tsx';
import { ActButton } from '../shared/act-button.tsx';
import { ActDialog } from '../shared/act-dialog.tsx';
import { useDirecting } from '../shared/directing.ts';
import { MissedField, usualMissed } from './missed-field.tsx';
import { MAX_RATING } from './pasted-players.ts';

interface PlayerDialogProps {
  readonly division: TournamentDivision;
  readonly player: Player;
  readonly onClose: () => void;
}

export function PlayerDialog({ division, player, onClose }: PlayerDialogProps): ReactNode {
  const { t } = useTranslation('director');
  const { tournament, act, nameOf, divisionName } = useDirecting();
  const { id, withdrawn } = player;
  const [change, setChange] = useState<{ rating?: number; remote?: boolean }>({});
  const [targetId, setTargetId] = useState(division.id);
  const [missed, setMissed] = useState(usualMissed(division));
  const { rating = player.rating, remote = player.remote ?? false } = change;
  const target = tournament.divisions.find((other) => other.id === targetId && other !== division);
  const games = pairingsOf(division).filter(({ players }) => players.includes(id));
  const save = async (): Promise<void> => {
    if (target) {
      await act({ kind: 'enter', division: target.id, players: [{ member: id, rating }], missed });
      if (remote) await act({ kind: 'player', player: id, change: { remote } });
    } else if (Object.keys(change).length > 0) await act({ kind: 'player', player: id, change });
  };
  return (
    <ActDialog title={nameOf(id)} submit={t('save')} onSubmit={save} onClose={onClose}>
      <NumberField
        label={t('players.rating')}
        hint={t('players.ratingHint')}
        value={rating}
        least={0}
        most={MAX_RATING}
        onChange={(value) => setChange({ ...change, rating: value })}
      />
      {tournament.venue === 'mixed' && (
        <Switch
          label={t('players.remote')}
          hint={t('players.remoteHint')}
          checked={remote}
          onChange={(value) => setChange({ ...change, remote: value })}
        />
      )}
      {tournament.divisions.length > 1 && (
        <SelectField
          label={t('division.label')}
          hint={games.length > 0 && t('players.cannotMove')}
          disabled={games.length > 0}
          value={targetId}
          options={tournament.divisions.map(({ id: value }) => ({ value, label: divisionName(value) }))}
          onChange={setTargetId}
        />
      )}
      {target && <MissedField division={target} value={missed} onChange={setMissed} />}
      <div className="row">
        <ActButton
          acts={[{ kind: 'player', player: id, change: { ...change, withdrawn: !withdrawn } }]}
          onDone={onClose}
        >
          {t(withdrawn ? 'players.return' : 'players.withdraw')}
        </ActButton>
        {games.length === 0 && (
          <ActButton variant="danger" acts={[{ kind: 'remove-player', player: id }]} onDone={onClose}>
            {t('players.remove')}
          </ActButton>
        )}
      </div>
      <p className="field-hint">
        {t('players.withdrawHint')} {games.some(({ result }) => !result) && t('players.stillPaired')}
      </p>
    </ActDialog>
  );
}
