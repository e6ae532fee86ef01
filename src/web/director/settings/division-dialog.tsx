import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '../../../online/limits.ts';
import { type DivisionSettings, EMPTY_DIVISION, nameKey } from '../../../tournament/division.ts';
import type { TournamentDivision } from '../../../tournament/tournament.ts';
import { TextField } from '../../ui/fields.tsx';
import { ActButton } from '../shared/act-button.tsx';
import { ActDialog } from '../shared/act-dialog.tsx';
import { useDirecting } from '../shared/directing.ts';
import { ScheduleFields, ScoringFields } from './division-fields.tsx';

interface DivisionDialogProps {
  /** With none it adds one, set up like the last. */
  readonly division?: TournamentDivision;
  readonly onClose: () => void;
}

/** It sends only what was changed, so another director's changes to the rest stand. */
export function DivisionDialog({ division, onClose }: DivisionDialogProps): ReactNode {
  const { t } = useTranslation('director');
  const { tournament, act, divisionName } = useDirecting();
  const [changed, setChanged] = useState<Partial<DivisionSettings>>(() => {
    const { schedule, spreadCap, byeSpread, prizes, consolation } = tournament.divisions.at(-1) ?? EMPTY_DIVISION;
    return division ? {} : { schedule, spreadCap, byeSpread, prizes, consolation };
  });
  const value = { ...(division ?? EMPTY_DIVISION), ...changed };
  const change = (difference: Partial<DivisionSettings>): void => setChanged({ ...changed, ...difference });
  const name = value.name.trim();
  const taken =
    name !== '' && tournament.divisions.some((other) => other !== division && nameKey(other.name) === nameKey(name));
  const save = async (): Promise<void> => {
    const settings = changed.name === undefined ? changed : { ...changed, name };
    if (Object.keys(settings).length > 0) await act({ kind: 'division', division: division?.id, settings });
  };
  return (
    <ActDialog
      title={division ? divisionName(division.id) : t('division.add')}
      submit={t('save')}
      disabled={taken}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label={t('division.name')}
        error={taken ? t('division.taken') : undefined}
        maxLength={LIMITS.titleLength}
        value={value.name}
        onChange={(text) => change({ name: text })}
      />
      <ScheduleFields schedule={value.schedule} rounds={value.rounds} onChange={(schedule) => change({ schedule })} />
      <ScoringFields value={value} onChange={change} />
      {division?.rounds.length === 0 && tournament.divisions.length > 1 && (
        <ActButton variant="danger" acts={[{ kind: 'remove-division', division: division.id }]} onDone={onClose}>
          {t('division.remove')}
        </ActButton>
      )}
    </ActDialog>
  );
}
