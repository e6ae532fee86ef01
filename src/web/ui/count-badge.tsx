import type { ReactNode } from 'react';
import './count-badge.css';

export interface Count {
  readonly count: number;
  /** Such as "2 unread messages". */
  readonly label: string;
}

/** A number on the corner of a link or a button. It leaves their name alone: `id` is for their `aria-describedby`. */
export function CountBadge({ id, count, label }: Count & { id: string }): ReactNode {
  return (
    <>
      <span className="count-badge" data-count={count > 99 ? '99+' : count} aria-hidden />
      <span id={id} hidden>
        {label}
      </span>
    </>
  );
}
