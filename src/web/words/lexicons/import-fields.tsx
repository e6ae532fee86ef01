import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { ENCODINGS } from '../../../formats/text/encodings.ts';
import { SelectField } from '../../ui/fields.tsx';

export type Column = number | 'all';

const MAX_COLUMNS = 8;

interface ColumnChoiceProps {
  /** The first rows of the file. */
  readonly rows: readonly (readonly string[])[];
  readonly value: Column | undefined;
  readonly onChange: (column: Column) => void;
}

/** Asks where a list's words are, and shows how each column begins. */
export function ColumnChoice({ rows, value, onChange }: ColumnChoiceProps): ReactNode {
  const { t } = useTranslation('words');
  const group = useId();
  const width = Math.min(MAX_COLUMNS, Math.max(...rows.map((cells) => cells.length)));
  const choices = Array.from({ length: width }, (_, at) => ({
    column: (at + 1) as Column,
    label: t('import.column', { number: at + 1 }),
    cells: rows.map((cells) => cells[at]).filter(Boolean),
  })).filter(({ cells }) => cells.length > 0);
  choices.push({ column: 'all', label: t('import.allColumns'), cells: rows.flat().filter(Boolean) });
  return (
    <fieldset className="column-choice">
      <legend className="field-label">{t('import.whichColumn')}</legend>
      {choices.map(({ column, label, cells }) => (
        <label key={column}>
          <input type="radio" name={group} checked={value === column} onChange={() => onChange(column)} />
          <strong>{label}</strong>
          <bdi className="muted small">{cells.join(' · ')}</bdi>
        </label>
      ))}
    </fieldset>
  );
}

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
