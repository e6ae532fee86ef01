import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ClubReply, Member, MemberChange } from '../../online/clubs.ts';
import { LIMITS } from '../../online/limits.ts';
import { call } from '../online/api/http.ts';
import { Form } from '../online/forms.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { SelectField, TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { currentMembers, directs, memberChoices, memberOf } from './members.tsx';
import { noteClub } from './use-club.ts';

interface MemberDialogProps {
  readonly club: ClubReply;
  readonly member: Member;
  readonly onClose: () => void;
}

/** A member's name and, for a director, their role and their account. */
export function MemberDialog({ club, member, onClose }: MemberDialogProps): ReactNode {
  const { t } = useTranslation('clubs');
  const [name, setName] = useState(member.name);
  const [role, setRole] = useState(member.role);
  const [account, setAccount] = useState('');
  const joined = memberOf(club, account);
  const roles = member.user ? (['director', 'member', 'former'] as const) : (['member', 'former'] as const);
  const save = async (): Promise<void> => {
    const body: MemberChange = {
      ...(name !== member.name && { name }),
      ...(joined ? { account } : role !== member.role && { role }),
    };
    noteClub(await call('changeMember', { id: member.id, body }));
    onClose();
  };
  return (
    <Dialog title={t('member.change')} onClose={onClose}>
      <Form submit={t('save')} onSubmit={save}>
        <TextField
          label={t('member.name')}
          value={name}
          required
          pattern=".*\S.*"
          maxLength={LIMITS.memberNameLength}
          onChange={setName}
        />
        {directs(club) && !joined && (
          <SelectField
            label={t('member.role')}
            hint={t(`member.roleHelp.${role}`)}
            value={role}
            options={roles.map((value) => ({ value, label: t(`roles.${value}`) }))}
            onChange={setRole}
          />
        )}
        {directs(club) && member.user === null && (
          <SelectField
            label={t('member.account')}
            hint={t('member.accountHelp')}
            value={account}
            options={memberChoices(currentMembers(club).filter(({ user }) => user !== null))}
            onChange={setAccount}
          />
        )}
        {joined && <Notice tone="warning">{t('member.accountWarning', { joined: joined.name, name })}</Notice>}
      </Form>
    </Dialog>
  );
}
