import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { LIMITS } from '../../online/limits.ts';
import { InputError } from '../../rules/errors.ts';
import { TextField } from '../ui/fields.tsx';
import { Form } from './form.tsx';
import { codeOf } from './api/http.ts';
import { SIGN_IN_PATH } from './paths.ts';

export function NameField(props: { value: string; onChange: (name: string) => void }): ReactNode {
  const { t } = useTranslation('online');
  return (
    <TextField
      {...props}
      label={t('guest.name')}
      required
      pattern=".*\S.*"
      maxLength={LIMITS.nameLength}
      autoComplete="nickname"
      enterKeyHint="go"
    />
  );
}

/** Leads to signing in, and from there back to this page. */
export function SignInLink(): ReactNode {
  const { t } = useTranslation('online');
  const { pathname, search } = useLocation();
  return (
    <Link className="sign-in-link" to={SIGN_IN_PATH} state={{ from: pathname + search }}>
      {t('signIn.title')}
    </Link>
  );
}

interface GuestFormProps {
  readonly submit: string;
  /** The server is closed, and the visitor brings no invite. */
  readonly needsCode?: boolean;
  readonly onSubmit: (name: string, code: string | undefined) => Promise<unknown>;
}

/** All that it takes to play: a name. */
export function GuestForm({ submit, needsCode, onSubmit }: GuestFormProps): ReactNode {
  const { t } = useTranslation('online');
  const [name, setName] = useState('');
  const [code, setCode] = useState('');
  const explain = (error: unknown): never => {
    if (!needsCode || codeOf(error) !== 'server-closed') throw error;
    throw new InputError('bad-entry-code', 'that is not the entry code');
  };
  return (
    <>
      <Form submit={submit} size="large" onSubmit={() => onSubmit(name, code.trim() || undefined).catch(explain)}>
        <NameField value={name} onChange={setName} />
        {needsCode && (
          <TextField
            label={t('guest.code')}
            hint={t('guest.closed')}
            value={code}
            required
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            onChange={setCode}
          />
        )}
      </Form>
      <p className="muted small">
        {t('guest.playedBefore')} <SignInLink />
      </p>
    </>
  );
}
