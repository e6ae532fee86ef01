import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Division } from '../../../tournament/division.ts';
import { SelectField } from '../../ui/fields.tsx';
import { byeChoices } from '../shared/wording.ts';

interface MissedFieldProps {
  readonly division: Division;
  readonly value: number;
  readonly onChange: (spread: number) => void;
}

/** Asks what the rounds that a late entry has missed count for, if there are any. */
export function MissedField({ division, value, onChange }: MissedFieldProps): ReactNode {
  const { t } = useTranslation('director');
  return (
    division.rounds.length > 0 && (
      <SelectField
        label={t('entry.missed', { count: division.rounds.length })}
        hint={t('entry.missedHint')}
        options={byeChoices(t, division.byeSpread, value)}
        {...{ value, onChange }}
      />
    )
  );
}

export const usualMissed = ({ byeSpread }: Division): number => 0 - Math.abs(byeSpread);
