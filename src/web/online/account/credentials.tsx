import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '../../../online/limits.ts';
import { TextField } from '../../ui/fields.tsx';

type FieldProps = ComponentProps<typeof TextField>;

export function UsernameField(props: Omit<FieldProps, 'label'>): ReactNode {
  const { t } = useTranslation('online');
  return (
    <TextField
      label={t('signIn.username')}
      required
      // Phones add a space after a word that they complete.
      pattern="\s*[\p{L}\p{N}][\p{L}\p{M}\p{N}_.\-]*\s*"
      title={t('account.usernameHelp')}
      maxLength={LIMITS.usernameLength}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}

export function PasswordField(props: FieldProps): ReactNode {
  return (
    <TextField type="password" required maxLength={LIMITS.passwordLength} autoComplete="current-password" {...props} />
  );
}
