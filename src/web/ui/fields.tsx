import { type ComponentProps, type ReactNode, useId } from 'react';

interface Labelled {
  readonly label: string;
  /** Keeps the label for screen readers only. */
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  readonly error?: string;
}

interface ControlProps {
  readonly id: string;
  readonly className: string;
  readonly 'aria-describedby'?: string;
  readonly 'aria-invalid'?: true;
}

/** Ties a label, a hint and an error to the control that `children` draws. */
export function Field(props: Labelled & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const { label, hideLabel, hint, error, children } = props;
  const id = useId();
  const note = error || hint;
  return (
    <div className="field">
      <label className={hideLabel ? 'visually-hidden' : 'field-label'} htmlFor={id}>
        {label}
      </label>
      {children({
        id,
        className: 'input',
        'aria-describedby': note ? `${id}-note` : undefined,
        'aria-invalid': error ? true : undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={error ? 'field-error' : 'field-hint'} role={error ? 'alert' : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}

type TextProps<Tag extends 'input' | 'textarea'> = Labelled &
  Omit<ComponentProps<Tag>, 'onChange'> & { onChange?: (value: string) => void };

export function TextField({
  label,
  hideLabel,
  hint,
  error,
  onChange,
  className = '',
  ...rest
}: TextProps<'input'>): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => (
        <input
          {...control}
          className={`input ${className}`}
          onChange={(event) => onChange?.(event.target.value)}
          {...rest}
        />
      )}
    </Field>
  );
}

export function TextArea({ label, hideLabel, hint, error, onChange, ...rest }: TextProps<'textarea'>): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => <textarea {...control} onChange={(event) => onChange?.(event.target.value)} {...rest} />}
    </Field>
  );
}

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
}

export interface ChoiceProps<Value> {
  readonly value: Value;
  readonly options: readonly Choice<Value>[];
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean;
}

export function SelectField<Value extends string | number>(props: Labelled & ChoiceProps<Value>): ReactNode {
  const { value, options, onChange, disabled, ...labelled } = props;
  return (
    <Field {...labelled}>
      {(control) => (
        <select
          {...control}
          value={value}
          disabled={disabled}
          onChange={(event) => onChange(options[event.target.selectedIndex].value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface SwitchProps extends Pick<Labelled, 'label' | 'hint'> {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly disabled?: boolean;
}

export function Switch({ label, hint, checked, onChange, disabled }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <div className="switch">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        type="checkbox"
        checked={checked}
        disabled={disabled}
        aria-describedby={hint ? `${id}-note` : undefined}
        onChange={(event) => onChange(event.target.checked)}
      />
      {hint && (
        <p id={`${id}-note`} className="field-hint">
          {hint}
        </p>
      )}
    </div>
  );
}
