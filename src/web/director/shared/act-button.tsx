import type { ReactNode } from 'react';
import { TaskButton } from '../../online/forms.tsx';
import type { ButtonProps } from '../../ui/button.tsx';
import { type Request, useDirecting } from './directing.ts';
import { toastRefusal } from './refusal.ts';

/** A button that carries out acts, in order, and stops at one that is refused. */
export function ActButton({
  acts,
  onDone,
  ...rest
}: ButtonProps & { acts: Request[]; onDone?: () => void }): ReactNode {
  const { act } = useDirecting();
  const run = async (): Promise<void> => {
    for (const request of acts) await act(request);
    onDone?.();
  };
  return <TaskButton {...rest} run={() => run().catch(toastRefusal)} />;
}
