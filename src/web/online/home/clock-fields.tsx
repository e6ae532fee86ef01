import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type ClockRules, MINUTE_MS } from '../../../rules/game-rules.ts';
import { NumberField } from '../../ui/number-field.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { DAY_MS, type Pace, paceOf } from '../terms.ts';

const USUAL_CLOCKS: Readonly<Record<Pace, ClockRules | null>> = {
  untimed: null,
  live: {
    initialMs: 20 * MINUTE_MS,
    incrementMs: 0,
    allowanceMs: 0,
    maxOvertimeMs: 5 * MINUTE_MS,
    overtimePenalty: 10,
  },
  days: { initialMs: 2 * DAY_MS, incrementMs: 0, allowanceMs: 3 * DAY_MS, maxOvertimeMs: 0, overtimePenalty: 0 },
};

interface ClockFieldsProps {
  readonly clock: ClockRules | null;
  readonly onChange: (clock: ClockRules | null) => void;
}

/** No clock, a live one in minutes, or a slow one in days. */
export function ClockFields({ clock, onChange }: ClockFieldsProps): ReactNode {
  const { t } = useTranslation('online');
  const pace = paceOf(clock);
  const time = (label: string, rule: keyof ClockRules, unit: number, least: number, most: number): ReactNode =>
    clock && (
      <NumberField
        key={label}
        label={t(label)}
        value={Math.round((clock[rule] ?? 0) / unit)}
        least={least}
        most={most}
        onChange={(count) => onChange({ ...clock, [rule]: count * unit })}
      />
    );
  return (
    <>
      <Segmented
        label={t('setup.pace')}
        hint={t(`setup.paceHelp.${pace}`)}
        value={pace}
        options={(['untimed', 'live', 'days'] as const).map((value) => ({ value, label: t(`setup.paces.${value}`) }))}
        onChange={(value) => onChange(USUAL_CLOCKS[value])}
      />
      {pace === 'live' && (
        <div className="field-pairs">
          {time('play:rules.initialMs', 'initialMs', MINUTE_MS, 1, 1440)}
          {time('play:rules.incrementMs', 'incrementMs', 1000, 0, 3600)}
        </div>
      )}
      {pace === 'days' && (
        <div className="field-pairs">
          {time('setup.daysPerMove', 'allowanceMs', DAY_MS, 1, 30)}
          {time('setup.spareDays', 'initialMs', DAY_MS, 0, 30)}
        </div>
      )}
    </>
  );
}
