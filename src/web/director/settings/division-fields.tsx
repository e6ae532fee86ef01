import '../../games/setup/setup.css';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type DivisionSettings,
  MAX_GAME_SCORE,
  MAX_ROUNDS,
  PAIRING_SYSTEMS,
  type PairingSystem,
  type Round,
} from '../../../tournament/division.ts';
import { NumberField, SelectField, Switch } from '../../ui/fields.tsx';
import { resized } from '../shared/schedule.ts';
import { byeChoices } from '../shared/wording.ts';

const USUAL_CAP = 250;

interface ScheduleFieldsProps {
  readonly schedule: readonly PairingSystem[];
  /** Those that have been paired, and cannot be changed here. */
  readonly rounds: readonly Round[];
  readonly onChange: (schedule: readonly PairingSystem[]) => void;
}

export function ScheduleFields({ schedule, rounds, onChange }: ScheduleFieldsProps): ReactNode {
  const { t } = useTranslation('director');
  // Typing "12" passes through 1, which must not drop the choices for the other rounds.
  const [chosen, setChosen] = useState(schedule);
  const options = PAIRING_SYSTEMS.map((value) => ({ value, label: t(`systems.${value}.name`) }));
  const resize = (length: number): void => onChange(resized(chosen, length, rounds.length));
  return (
    <>
      <Switch
        label={t('division.fixed')}
        hint={t('division.fixedHint')}
        checked={schedule.length > 0}
        onChange={(fixed) => resize(fixed ? Math.max(chosen.length || 4, rounds.length) : 0)}
      />
      {schedule.length > 0 && (
        <>
          <NumberField
            label={t('new.rounds')}
            value={schedule.length}
            least={Math.max(1, rounds.length)}
            most={MAX_ROUNDS}
            onChange={resize}
          />
          <div className="director-schedule">
            {schedule.map((system, at) => (
              <SelectField
                key={at}
                label={t('games.round', { round: at + 1 })}
                value={rounds.at(at)?.system ?? system}
                disabled={at < rounds.length}
                options={options}
                onChange={(value) => {
                  setChosen(schedule.with(at, value));
                  onChange(schedule.with(at, value));
                }}
              />
            ))}
          </div>
        </>
      )}
    </>
  );
}

interface ScoringFieldsProps {
  readonly value: DivisionSettings;
  readonly onChange: (change: Partial<DivisionSettings>) => void;
}

export function ScoringFields({ value, onChange }: ScoringFieldsProps): ReactNode {
  const { t } = useTranslation('director');
  const { spreadCap, byeSpread, prizes, consolation, schedule } = value;
  return (
    <>
      <Switch
        label={t('division.capped')}
        hint={t('division.cappedHint')}
        checked={spreadCap !== null}
        onChange={(capped) => onChange({ spreadCap: capped ? USUAL_CAP : null })}
      />
      {spreadCap !== null && (
        <NumberField
          label={t('division.spreadCap')}
          value={spreadCap}
          least={1}
          most={MAX_GAME_SCORE}
          onChange={(cap) => onChange({ spreadCap: cap })}
        />
      )}
      <div className="field-pairs">
        <SelectField
          label={t('division.bye')}
          value={byeSpread}
          options={byeChoices(t, byeSpread)}
          onChange={(spread) => onChange({ byeSpread: spread })}
        />
        {byeSpread !== 0 && (
          <NumberField
            label={t('division.byeSpread')}
            value={Math.abs(byeSpread)}
            least={1}
            most={MAX_GAME_SCORE}
            onChange={(size) => onChange({ byeSpread: Math.sign(byeSpread) * size })}
          />
        )}
      </div>
      <NumberField
        label={t('division.prizes')}
        hint={t('division.prizesHint')}
        value={prizes}
        least={1}
        most={100}
        onChange={(count) => onChange({ prizes: count })}
      />
      {schedule.includes('knockout') && (
        <Switch
          label={t('division.consolation')}
          hint={t('division.consolationHint')}
          checked={consolation}
          onChange={(checked) => onChange({ consolation: checked })}
        />
      )}
    </>
  );
}
