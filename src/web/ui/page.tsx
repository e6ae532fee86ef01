import { type ReactNode, useEffect, useId } from 'react';
import { waitingCount } from '../lib/waiting-count.ts';

let pageTitle = 'Rackful';

function showTitle(title = pageTitle): void {
  pageTitle = title;
  document.title = waitingCount.get() > 0 ? `(${waitingCount.get()}) ${title}` : title;
}

waitingCount.subscribe(() => showTitle());

/** Names the browser's tab for as long as the caller is shown. */
export function usePageTitle(title: string): void {
  useEffect(() => {
    showTitle(`${title} · Rackful`);
    return () => showTitle('Rackful');
  }, [title]);
}

interface PageProps {
  readonly title: string;
  readonly lead?: ReactNode;
  /** Controls beside the heading. */
  readonly actions?: ReactNode;
  readonly wide?: boolean;
  readonly children?: ReactNode;
}

/** The column that most pages stand in, with their heading. */
export function Page({ title, lead, actions, wide, children }: PageProps): ReactNode {
  usePageTitle(title);
  return (
    <div className="page" data-wide={wide || undefined}>
      <div className="page-heading">
        <h1>{title}</h1>
        {actions && <div className="row">{actions}</div>}
        {lead && <p className="muted">{lead}</p>}
      </div>
      {children}
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className="card stack" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}
