import { X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useId, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from './button.tsx';
import { closeOnBack } from './dialog-history.ts';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** Buttons that stay in view under the body. */
  readonly actions?: ReactNode;
  readonly wide?: boolean;
  readonly children?: ReactNode;
}

/**
 * A modal dialog that is open for as long as it is rendered. Focus starts on the element marked `data-autofocus`, if
 * any, and goes back to where it was afterwards. Escape and the browser's Back close it.
 */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps): ReactNode {
  const { t } = useTranslation('ui');
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => dialog?.close();
  }, []);
  const onBack = useEffectEvent(onClose);
  useEffect(() => closeOnBack(() => onBack()), []);
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Escape does the same
    <dialog
      ref={ref}
      className="dialog"
      data-wide={wide || undefined}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input inside the dialog also sends `cancel`.
        if (event.target !== ref.current) return;
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => (pressedBackdrop.current = event.target === ref.current)}
      onClick={(event) => event.target === ref.current && pressedBackdrop.current && onClose()}
    >
      <div className="dialog-heading">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t('close')} onClick={onClose} />
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <div className="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      {actions && <div className="dialog-actions">{actions}</div>}
    </dialog>
  );
}

interface ConfirmProps {
  readonly title: string;
  /** The text of the button that goes ahead. */
  readonly confirm: string;
  readonly danger?: boolean;
  readonly onConfirm: () => void;
  /** Called after either answer. */
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

export function ConfirmDialog({ title, confirm, danger, onConfirm, onClose, children }: ConfirmProps): ReactNode {
  const { t } = useTranslation('ui');
  const confirmAndClose = (): void => {
    onClose();
    onConfirm();
  };
  const actions = (
    <>
      <Button onClick={onClose} data-autofocus={danger || undefined}>
        {t('cancel')}
      </Button>
      <Button variant={danger ? 'danger' : 'primary'} onClick={confirmAndClose} data-autofocus={!danger || undefined}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}
