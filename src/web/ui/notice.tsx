import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = { info: Info, good: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

export type Tone = keyof typeof ICONS;

interface NoticeProps {
  readonly tone?: Tone;
  /** A button or two that deal with the matter. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

/** A message in the flow of a page. Screen readers say a warning or a danger as soon as it appears. */
export function Notice({ tone = 'info', action, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' || tone === 'warning' ? 'alert' : undefined}>
      <Icon size={20} aria-hidden />
      <div className="notice-text">{children}</div>
      {action}
    </div>
  );
}

export function Loading({ children }: { children: ReactNode }): ReactNode {
  return (
    <output className="loading">
      <span className="spinner" />
      {children}
    </output>
  );
}
