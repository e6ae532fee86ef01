import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BroadcastSummary } from '../../../online/broadcasts.ts';
import { LIMITS } from '../../../online/limits.ts';
import { formatDuration } from '../../online/labels.tsx';
import { SelectField, TextField } from '../../ui/fields.tsx';

const DELAYS_MS = [0, 30, 60, 120, 300, 600, 900, 1800, 3600].map((seconds) => seconds * 1000);

export type BroadcastSettings = Pick<BroadcastSummary, 'title' | 'delayMs'>;

interface SettingsFieldsProps {
  readonly value: BroadcastSettings;
  readonly onChange: (value: BroadcastSettings) => void;
}

export function SettingsFields({ value: { title, delayMs }, onChange }: SettingsFieldsProps): ReactNode {
  const { t, i18n } = useTranslation('broadcast');
  const delays = [...new Set([...DELAYS_MS, delayMs])].sort((a, b) => a - b);
  return (
    <>
      <TextField
        label={t('fields.title')}
        value={title}
        required
        pattern=".*\S.*"
        maxLength={LIMITS.titleLength}
        onChange={(typed) => onChange({ title: typed, delayMs })}
      />
      <SelectField
        label={t('fields.delay')}
        hint={t('fields.delayHelp')}
        value={delayMs}
        options={delays.map((ms) => ({
          value: ms,
          label: ms === 0 ? t('fields.noDelay') : formatDuration(i18n.language, ms),
        }))}
        onChange={(ms) => onChange({ title, delayMs: ms })}
      />
    </>
  );
}
