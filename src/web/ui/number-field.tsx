import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { TextField } from './fields.tsx';

interface NumberFieldProps {
  readonly label: string;
  readonly hint?: ReactNode;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  /** Called only with a whole number in range. */
  readonly onChange: (value: number) => void;
}

/** A whole number. Anything else is pointed out while it is typed, and gives way to the last good value on leaving. */
export function NumberField({ value, least, most, onChange, ...labelled }: NumberFieldProps): ReactNode {
  const { t } = useTranslation('ui');
  const [typed, setTyped] = useState<string>();
  const fits = (text: string): boolean => /^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most;
  return (
    <TextField
      {...labelled}
      inputMode="numeric"
      value={typed ?? String(value)}
      error={typed && !fits(typed) ? t('range', { least, most }) : undefined}
      onChange={(text) => {
        setTyped(text);
        if (fits(text)) onChange(Number(text));
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
