import { type ComponentProps, type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice, type Tone } from '../../ui/notice.tsx';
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

/** `tryTo` runs some work, and `refusal` shows why it failed, until some later work does not. */
export function useRefusal(tone: Tone): { tryTo: (work: () => void) => void; refusal: ReactNode } {
  const [error, setError] = useState<unknown>();
  const tryTo = (work: () => void): void => {
    try {
      work();
      setError(undefined);
    } catch (failure) {
      setError(failure);
    }
  };
  return { tryTo, refusal: error !== undefined && <Notice tone={tone}>{errorMessage(error)}</Notice> };
}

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
  const { tryTo, refusal } = useRefusal('danger');
  const goAhead = (): void => {
    onSubmit();
    onClose();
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
      <form id={id} className="stack" onSubmit={submitting(() => tryTo(goAhead))}>
        {children}
        {refusal}
      </form>
    </Dialog>
  );
}

const MOST = 1_000_000;

type TextProps = ComponentProps<typeof TextField>;

/** Points, which may be negative. The browser holds back the form that it stands in until they are a whole number. */
export function ScoreField(props: TextProps): ReactNode {
  return <TextField type="number" required min={-MOST} max={MOST} step={1} {...props} />;
}

export function RackField(props: TextProps): ReactNode {
  return <TextField {...TILE_INPUT} autoCapitalize="characters" {...props} />;
}

/** The keyboard adds no capitals, because lower case marks a blank. */
export function MoveField(props: TextProps): ReactNode {
  return <TextField {...TILE_INPUT} autoCapitalize="none" {...props} />;
}
