/** Finding a friend by username, and being found. */
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Contact, User } from '../../../online/accounts.ts';
import { InputError } from '../../../rules/errors.ts';
import { reloadQueries } from '../../lib/query.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toast.tsx';
import { call } from '../api/http.ts';
import { queries } from '../api/queries.ts';
import { Form, UsernameField } from '../forms.tsx';
import { personName } from '../labels.tsx';
import { ACCOUNT_PATH } from '../paths.ts';

/** The username to give to friends, or how a guest gets one. */
export function OwnUsername({ user: { username } }: { user: User }): ReactNode {
  const { t } = useTranslation('online');
  return (
    <p className="muted small own-username">
      {t(username === null ? 'people.noUsername' : 'people.yourUsername')}{' '}
      {username === null ? <Link to={ACCOUNT_PATH}>{t('account.addPassword')}</Link> : <bdi>{username}</bdi>}
    </p>
  );
}

interface AddFriendProps {
  readonly user: User;
  readonly contacts: readonly Contact[];
  readonly onClose: () => void;
}

export function AddFriendDialog({ user, contacts, onClose }: AddFriendProps): ReactNode {
  const { t } = useTranslation('online');
  const [username, setUsername] = useState('');
  const add = async (): Promise<void> => {
    if (username.trim().toLowerCase() === user.username?.toLowerCase()) {
      throw new InputError('own-username', 'that is your own username');
    }
    const friend = await call('addFriend', { body: { username } });
    const known = contacts.some(({ id, friend: already }) => already && id === friend.id);
    await reloadQueries(queries.contacts().queryKey);
    onClose();
    const name = personName(friend, [...contacts, user]);
    toast(t(known ? 'people.addedAlready' : 'people.added', { name }), { tone: 'good' });
  };
  return (
    <Dialog title={t('people.add')} onClose={onClose}>
      <Form submit={t('people.addSubmit')} onSubmit={add}>
        <UsernameField
          label={t('people.theirUsername')}
          hint={t('people.addHelp')}
          value={username}
          autoComplete="off"
          data-autofocus
          onChange={setUsername}
        />
      </Form>
    </Dialog>
  );
}
