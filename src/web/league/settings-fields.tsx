import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ServerInfo } from '../../online/accounts.ts';
import type { LeagueSettings } from '../../online/clubs.ts';
import { LIMITS } from '../../online/limits.ts';
import { type ClockRules, createRules } from '../../rules/game-rules.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { DAYS_CLOCK } from '../games/setup/game-kinds.ts';
import { DAY_MS } from '../lib/time.ts';
import { NumberField, SelectField, Switch, TextField } from '../ui/fields.tsx';
import { lexiconTitle } from '../words/lexicons/lexicon-label.tsx';

/** No tile set has a say in the clock. */
export const clockOf = ({ game }: LeagueSettings): ClockRules | null =>
  createRules(getTileSet('english'), game.rules).clock;

interface SettingsFieldsProps {
  readonly server: ServerInfo;
  readonly value: LeagueSettings;
  readonly onChange: (value: LeagueSettings) => void;
}

export function SettingsFields({ server, value, onChange }: SettingsFieldsProps): ReactNode {
  const { t } = useTranslation('league');
  const { game } = value;
  const clock = clockOf(value) ?? DAYS_CLOCK;
  const change = (part: Partial<LeagueSettings>): void => onChange({ ...value, ...part });
  const number = (name: 'divisionSize' | 'promoted' | 'seasonDays', least: number, most: number): ReactNode => (
    <NumberField
      label={t(`fields.${name}`)}
      value={value[name]}
      {...{ least, most }}
      onChange={(count) => change({ [name]: count })}
    />
  );
  const days = (label: string, rule: 'allowanceMs' | 'initialMs', least: number): ReactNode => (
    <NumberField
      label={label}
      value={Math.round(clock[rule] / DAY_MS)}
      least={least}
      most={30}
      onChange={(count) =>
        change({ game: { ...game, rules: { ...game.rules, clock: { ...clock, [rule]: count * DAY_MS } } } })
      }
    />
  );
  return (
    <>
      <TextField
        label={t('fields.name')}
        value={value.name}
        required
        pattern=".*\S.*"
        maxLength={LIMITS.titleLength}
        onChange={(name) => change({ name })}
      />
      <div className="columns">
        {number('divisionSize', 2, 20)}
        {number('promoted', 0, 10)}
        {number('seasonDays', 1, 365)}
        {days(t('online:setup.daysPerMove'), 'allowanceMs', 1)}
        {days(t('online:setup.spareDays'), 'initialMs', 0)}
        <SelectField
          label={t('online:setup.lexicon')}
          value={game.lexicon ?? server.lexicons[0].name}
          options={server.lexicons.map(({ name }) => ({ value: name, label: lexiconTitle(t, name) }))}
          onChange={(lexicon) => change({ game: { ...game, lexicon, tiles: undefined } })}
        />
      </div>
      <Switch
        label={t('fields.rated')}
        checked={game.rated ?? false}
        onChange={(rated) => change({ game: { ...game, rated } })}
      />
    </>
  );
}
