import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '../../../online/limits.ts';
import { type TournamentSettings, VENUES } from '../../../tournament/tournament.ts';
import { Segmented, Switch, TextField } from '../../ui/fields.tsx';

interface FieldsProps {
  readonly value: TournamentSettings;
  readonly onChange: (change: Partial<TournamentSettings>) => void;
}

export function NameAndVenue({ value: { name, venue }, onChange }: FieldsProps): ReactNode {
  const { t } = useTranslation('director');
  return (
    <>
      <TextField
        label={t('settings.name')}
        required
        pattern=".*\S.*"
        maxLength={LIMITS.titleLength}
        value={name}
        onChange={(text) => onChange({ name: text })}
      />
      <Segmented
        label={t('settings.venue')}
        hint={t(`venues.${venue}.about`)}
        value={venue}
        options={VENUES.map((value) => ({ value, label: t(`venues.${value}.name`) }))}
        onChange={(value) => onChange({ venue: value })}
      />
    </>
  );
}

export function OpenSwitch({ value, onChange }: FieldsProps): ReactNode {
  const { t } = useTranslation('director');
  return (
    <Switch
      label={t('settings.open')}
      hint={t('settings.openHint')}
      checked={value.open}
      onChange={(open) => onChange({ open })}
    />
  );
}
