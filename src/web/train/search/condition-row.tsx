import { X } from 'lucide-react';
import { type ReactNode, useId, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { TileSet } from '../../../rules/tile-set.ts';
import { type Condition, CONDITIONS } from '../../../study/search/conditions.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { lexiconTitle } from '../../words/lexicons/lexicon-label.tsx';
import { TILE_INPUT, TileKeys } from '../../words/tile-input.tsx';
import { useLexicons } from '../../worker/lexicon-catalog.ts';

interface ValueProps {
  /** The name of the condition. */
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

function RangeValue({ label, value, onChange }: ValueProps): ReactNode {
  const { t } = useTranslation('train');
  const [from, to = from] = value.split('-');
  const change = (ends: string[]): void => onChange(ends.join('') && ends.join('-'));
  return [from, to].map((end, at) => (
    <input
      key={at}
      className="input"
      inputMode="numeric"
      autoComplete="off"
      aria-label={`${label}: ${t(at ? 'search.most' : 'search.least')}`}
      placeholder={t(at ? 'search.most' : 'search.least')}
      value={end}
      onChange={(event) => change([from, to].with(at, event.target.value.replace(/\D/g, '')))}
    />
  ));
}

function ListValue({ label, value, onChange }: ValueProps): ReactNode {
  const { t } = useTranslation('train');
  const names = new Set(['', ...(useLexicons() ?? []).map(({ name }) => name), value]);
  return (
    <select className="input" aria-label={label} value={value} onChange={(event) => onChange(event.target.value)}>
      {[...names].map((name) => (
        <option key={name} value={name}>
          {name ? lexiconTitle(t, name) : t('search.choose')}
        </option>
      ))}
    </select>
  );
}

interface ConditionRowProps {
  readonly condition: Condition;
  readonly tileSet: TileSet | undefined;
  readonly onChange: (condition: Condition) => void;
  readonly onRemove: () => void;
}

export function ConditionRow({ condition, tileSet, onChange, onRemove }: ConditionRowProps): ReactNode {
  const { t } = useTranslation('train');
  const hintId = useId();
  const input = useRef<HTMLInputElement>(null);
  const { type, value, not = false } = condition;
  const takes = CONDITIONS[type];
  const label = t(`conditions.${type}.name`);
  const hint = t(`conditions.${type}.hint`, { defaultValue: '' });
  const props = { label, value, onChange: (text: string) => onChange({ ...condition, value: text }) };
  return (
    <fieldset className="field train-condition" aria-describedby={hint ? hintId : undefined}>
      <legend className="field-label">{label}</legend>
      <div className="train-condition-controls">
        <Button className="train-not" aria-pressed={not} onClick={() => onChange({ ...condition, not: !not })}>
          {t('search.not')}
        </Button>
        {takes === 'range' && <RangeValue {...props} />}
        {takes === 'list' && <ListValue {...props} />}
        {(takes === 'letters' || takes === 'text') && (
          <input
            {...TILE_INPUT}
            ref={input}
            className={takes === 'letters' ? 'input train-letters' : 'input'}
            autoCapitalize={takes === 'letters' ? 'characters' : 'none'}
            aria-label={label}
            value={value}
            onChange={(event) => props.onChange(event.target.value)}
          />
        )}
        <IconButton icon={X} label={t('search.remove', { name: label })} onClick={onRemove} />
      </div>
      {takes === 'letters' && tileSet && (
        <TileKeys tileSet={tileSet} input={input} onChange={props.onChange} brackets={type.startsWith('includes')} />
      )}
      {hint && (
        <p id={hintId} className="field-hint">
          {hint}
        </p>
      )}
    </fieldset>
  );
}
