import { type ReactNode, useRef, useState } from 'react';
import { errorMessage } from '../i18n/error-message.ts';
import { Button, type ButtonProps } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { toast } from '../ui/toast.tsx';

type Work = () => Promise<unknown>;

export function toastError(error: unknown): void {
  toast(errorMessage(error), { tone: 'danger' });
}

/** Runs one request at a time, so that a double tap sends one. */
function useTask(onError: (error: unknown) => void): { run: (work: Work) => void; busy: boolean } {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  const run = (work: Work): void => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    void work()
      .catch(onError)
      .finally(() => {
        running.current = false;
        setBusy(false);
      });
  };
  return { run, busy };
}

/** A button that asks something of the server, and says so if that fails. */
export function TaskButton({ run: work, icon, children, ...rest }: ButtonProps & { run: Work }): ReactNode {
  const { run, busy } = useTask(toastError);
  return (
    <Button {...rest} icon={busy ? undefined : icon} aria-busy={busy} onClick={() => run(work)}>
      {busy && <span className="spinner" />}
      {children}
    </Button>
  );
}

interface FormProps extends Pick<ButtonProps, 'variant' | 'size'> {
  /** The text of the button. */
  readonly submit: string;
  readonly onSubmit: Work;
  readonly children?: ReactNode;
}

/** Fields over a button. If the server refuses them, it says why and they keep what was typed. */
export function Form({ submit, onSubmit, variant = 'primary', size, children }: FormProps): ReactNode {
  const [error, setError] = useState<unknown>();
  const { run, busy } = useTask(setError);
  return (
    <form
      className="stack online-form"
      onSubmit={(event) => {
        event.preventDefault();
        setError(undefined);
        run(onSubmit);
      }}
    >
      {children}
      {error !== undefined && <Notice tone="danger">{errorMessage(error)}</Notice>}
      <Button type="submit" variant={variant} size={size} aria-busy={busy}>
        {busy && <span className="spinner" />}
        {submit}
      </Button>
    </form>
  );
}
