import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ENCODINGS } from '../../formats/text/encodings.ts';
import { SelectField } from '../ui/fields.tsx';

interface EncodingFieldProps {
  /** Nothing leaves it to be detected. */
  readonly value: string | undefined;
  readonly onChange: (encoding: string | undefined) => void;
}

export function EncodingField({ value, onChange }: EncodingFieldProps): ReactNode {
  const { t } = useTranslation('words');
  const named = Object.entries(ENCODINGS).flatMap(([group, names]) =>
    names.map((name) => ({ value: name, label: `${t(`encoding.${group}`)} (${name})` })),
  );
  return (
    <SelectField<string>
      label={t('encoding.label')}
      hint={t('encoding.hint')}
      value={value ?? ''}
      options={[{ value: '', label: t('encoding.automatic') }, ...named]}
      onChange={(name) => onChange(name || undefined)}
    />
  );
}
