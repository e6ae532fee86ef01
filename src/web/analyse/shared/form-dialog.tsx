import { type ComponentProps, type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/fields.tsx';
import { TILE_INPUT } from '../../words/tile-input.tsx';

/** A form's handler that stays on the page. */
export const submitting =
  (run: () => void) =>
  (event: SyntheticEvent): void => {
    event.preventDefault();
    // Enter in a dialog that was opened from the form is not meant for the form.
    if (!event.currentTarget.querySelector('dialog')) run();
  };

interface FormDialogProps {
  readonly title: string;
  /** The text of the button that goes ahead. */
  readonly confirm: string;
  /** If it throws, the error is shown and the dialog stays open with what was typed. */
  readonly onSubmit: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function FormDialog({ title, confirm, onSubmit, onClose, children }: FormDialogProps): ReactNode {
  const { t } = useTranslation('ui');
  const id = useId();
  const [error, setError] = useState<unknown>();
  const goAhead = (): void => {
    try {
      onSubmit();
      onClose();
    } catch (failure) {
      setError(failure);
    }
  };
  const actions = (
    <>
      <Button onClick={onClose}>{t('cancel')}</Button>
      <Button variant="primary" type="submit" form={id}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <form id={id} className="stack" onSubmit={submitting(goAhead)}>
        {children}
        {error !== undefined && <Notice tone="danger">{errorMessage(error)}</Notice>}
      </form>
    </Dialog>
  );
}

const MOST = 1_000_000;

interface ScoreFieldProps {
  readonly label: string;
  readonly hint?: string;
  readonly required?: boolean;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** Points, which may be negative. The browser holds back the form that it stands in until they are a whole number. */
export function ScoreField(props: ScoreFieldProps): ReactNode {
  return <TextField type="number" required min={-MOST} max={MOST} step={1} {...props} />;
}

type TextProps = ComponentProps<typeof TextField>;

export function RackField(props: TextProps): ReactNode {
  return <TextField {...TILE_INPUT} autoCapitalize="characters" {...props} />;
}

/** The keyboard adds no capitals, because lower case marks a blank. */
export function MoveField(props: TextProps): ReactNode {
  return <TextField {...TILE_INPUT} autoCapitalize="none" {...props} />;
}
