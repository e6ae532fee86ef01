import { type ReactNode, useId } from 'react';
import type { ChoiceProps } from './fields.tsx';

interface SegmentedProps<Value> extends ChoiceProps<Value> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
}

/** One choice among a few, all in view: a group of radio buttons. */
export function Segmented<Value extends string | number>(props: SegmentedProps<Value>): ReactNode {
  const { label, hideLabel, hint, value, options, onChange, disabled } = props;
  const name = useId();
  return (
    <fieldset className="field" disabled={disabled}>
      <legend className={hideLabel ? 'visually-hidden' : 'field-label'}>{label}</legend>
      <div className="segmented">
        {options.map((option) => (
          <label key={option.value}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <p className="field-hint">{hint}</p>}
    </fieldset>
  );
}
