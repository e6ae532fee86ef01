import { Check, Copy } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './button.tsx';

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

/** Copies a field's text, and says whether the browser let it. The text is left selected. */
export async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // oxlint-disable-next-line typescript/no-deprecated -- plain HTTP has no other clipboard
    return document.execCommand('copy');
  }
}

/** Text with a button that copies it. If the browser refuses, the text is left selected. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const { t } = useTranslation('ui');
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    if (await copyFrom(input.current!)) setCopied(value);
  };
  return (
    <div className="copy-field">
      <TextField ref={input} readOnly label={label} value={value} onFocus={({ target }) => target.select()} />
      <IconButton
        variant="secondary"
        icon={copied === value ? Check : Copy}
        label={t('copy', { what: label })}
        onClick={() => void copy()}
      />
      <output className="visually-hidden">{copied === value && t('copied')}</output>
    </div>
  );
}
