import type { ReactNode } from 'react';
import { TextField } from '../../ui/fields.tsx';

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
