import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Segmented, SelectField, Switch, TextField } from '../../ui/fields.tsx';
import { TILE_INPUT } from '../tile-input.tsx';
import { GROUPINGS, LENGTHS, type Query } from './query.ts';

const LENGTH_CHOICES = LENGTHS.map((length) => ({ value: length, label: String(length) }));

export interface Shown {
  readonly showHooks: boolean;
  readonly showDefinitions: boolean;
}

interface SearchOptionsProps extends Shown, Omit<Query, 'letters' | 'sort'> {
  readonly onChange: (change: Partial<Query>) => void;
  readonly onShow: (change: Partial<Shown>) => void;
}

export const SearchOptions = memo(function SearchOptions(props: SearchOptionsProps): ReactNode {
  const { t } = useTranslation('words');
  const { min, max, onChange, onShow } = props;
  return (
    <>
      <TextField
        {...TILE_INPUT}
        className="tile-input"
        autoCapitalize="characters"
        label={t('pattern')}
        hint={t('patternHint')}
        value={props.pattern}
        onChange={(pattern) => onChange({ pattern })}
      />
      <div className="words-lengths">
        <SelectField
          label={t('shortest')}
          value={min}
          options={LENGTH_CHOICES}
          onChange={(length) => onChange({ min: length, max: Math.max(length, max) })}
        />
        <SelectField
          label={t('longest')}
          value={max}
          options={LENGTH_CHOICES}
          onChange={(length) => onChange({ max: length, min: Math.min(length, min) })}
        />
      </div>
      <Segmented
        label={t('group.label')}
        value={props.group}
        options={GROUPINGS.map((value) => ({ value, label: t(`group.${value}`) }))}
        onChange={(group) => onChange({ group })}
      />
      <div>
        <Switch label={t('exact')} checked={props.exact} onChange={(exact) => onChange({ exact })} />
        <Switch label={t('showHooks')} checked={props.showHooks} onChange={(showHooks) => onShow({ showHooks })} />
        <Switch
          label={t('showDefinitions')}
          checked={props.showDefinitions}
          onChange={(showDefinitions) => onShow({ showDefinitions })}
        />
      </div>
    </>
  );
});
