import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { User } from '../../../online/accounts.ts';
import { Switch } from '../../ui/fields.tsx';

interface KeepGamesProps {
  readonly user: User | null;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

/** Asks a guest who is signing in whether their games should follow them into the account. */
export function KeepGames({ user, ...choice }: KeepGamesProps): ReactNode {
  const { t } = useTranslation('online');
  if (user?.username !== null) return null;
  return (
    <div className="card">
      <Switch label={t('signIn.keepGames', { name: user.name })} hint={t('signIn.keepGamesHelp')} {...choice} />
    </div>
  );
}
