import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import { errorMessage } from '../../i18n/error-message.ts';
import { Loading, Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { toast } from '../../ui/toast.tsx';
import { queries } from '../api/queries.ts';
import { ConnectionNotice, RequireServer } from '../connection.tsx';
import { changeContact } from '../contact-switches.tsx';
import { TaskButton } from '../forms.tsx';
import { Avatar, PersonName, personName } from '../labels.tsx';
import { HOME_PATH } from '../paths.ts';

function MutedAndBlocked(): ReactNode {
  const { t } = useTranslation('online');
  const { data, error } = useQuery(queries.contacts());
  if (!data)
    return error ? <Notice tone="warning">{errorMessage(error)}</Notice> : <Loading>{t('connecting')}</Loading>;
  const { contacts } = data;
  const people = contacts.filter(({ muted, blocked }) => muted || blocked);
  if (people.length === 0) return <p className="muted">{t('blocked.none')}</p>;
  return (
    <ul className="card person-rows">
      {people.map((person) => {
        const state = person.blocked ? 'blocked' : 'muted';
        const name = personName(person, contacts);
        const undo = async (): Promise<void> => {
          await changeContact(person.id, { muted: false, blocked: false });
          toast(t(`blocked.${state}.undone`, { name }), { tone: 'good' });
        };
        return (
          <li key={person.id}>
            <Avatar {...person} />
            <div>
              <strong>
                <PersonName person={person} among={contacts} />
              </strong>
              <p className="muted small">{t(`blocked.${state}.state`)}</p>
            </div>
            <TaskButton size="small" aria-label={`${t(`blocked.${state}.undo`)}: ${name}`} run={undo}>
              {t(`blocked.${state}.undo`)}
            </TaskButton>
          </li>
        );
      })}
    </ul>
  );
}

export default function BlockedPage(): ReactNode {
  const { t } = useTranslation('online');
  return (
    <RequireServer title={t('blocked.title')}>
      {({ user }) => (
        <Page title={t('blocked.title')} lead={t('blocked.lead')}>
          <ConnectionNotice />
          {user ? <MutedAndBlocked /> : <Navigate to={HOME_PATH} replace />}
        </Page>
      )}
    </RequireServer>
  );
}
