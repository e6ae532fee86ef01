import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';

interface Look {
  readonly variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  readonly size?: 'small' | 'medium' | 'large';
  readonly icon?: LucideIcon;
}

export type ButtonProps = Look & ComponentProps<'button'>;

export function Button({ variant, size, icon: Icon, className = '', children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${className}`} data-variant={variant} data-size={size} {...rest}>
      {Icon && <Icon size={size === 'small' ? 16 : 20} aria-hidden />}
      {children}
    </button>
  );
}

/** A button that shows only its icon. `label` names it for screen readers and in a tooltip. */
export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return <Button variant="quiet" aria-label={label} title={label} data-icon-only {...rest} />;
}

export function LinkButton({
  variant,
  size,
  icon: Icon,
  className = '',
  children,
  ...rest
}: Look & LinkProps): ReactNode {
  return (
    <Link className={`button ${className}`} data-variant={variant} data-size={size} {...rest}>
      {Icon && <Icon size={size === 'small' ? 16 : 20} aria-hidden />}
      {children}
    </Link>
  );
}
