/// <reference types="vite/client" />
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, NavLink } from 'react-router';
import { Button } from '../ui/button.tsx';
import logo from '../ui/logo.svg';
import { Toasts } from '../ui/toast.tsx';

export interface FrameEntry {
  readonly to: string;
  readonly label: string;
  readonly icon: LucideIcon;
}

interface FrameProps {
  readonly entries: readonly FrameEntry[];
  /** What stands at the far end of the header. */
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

/** What surrounds every page: the header, the navigation and passing messages. */
export function Frame({ entries, tools, children }: FrameProps): ReactNode {
  const { t } = useTranslation('ui');
  const main = useRef<HTMLElement>(null);
  return (
    <div className="frame">
      <header className="frame-header">
        <Button className="skip-link" onClick={() => main.current?.focus()}>
          {t('skip')}
        </Button>
        <Link className="brand" to="/">
          <img src={logo} alt="" width={32} height={32} />
          Rackful
        </Link>
        <nav className="frame-nav" aria-label={t('navigation')}>
          {entries.map(({ to, label, icon: Icon }) => (
            <NavLink key={to} to={to}>
              <Icon size={18} aria-hidden />
              {label}
            </NavLink>
          ))}
        </nav>
        <div className="frame-tools">{tools}</div>
      </header>
      <main ref={main} tabIndex={-1}>
        {children}
        <Toasts />
      </main>
    </div>
  );
}
