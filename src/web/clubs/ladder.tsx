import { UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ClubReply } from '../../online/clubs.ts';
import { LIMITS } from '../../online/limits.ts';
import { call } from '../online/api/http.ts';
import { Form } from '../online/forms.tsx';
import { useShowMore } from '../online/home/show-more.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextArea } from '../ui/fields.tsx';
import { Section } from '../ui/page.tsx';
import { TableHead } from '../ui/table-head.tsx';
import { currentMembers, directs, MemberLink, recordText } from './members.tsx';
import { noteClub } from './use-club.ts';

const NAMES_AT_ONCE = 200;

function AddMembersDialog({ club: { id }, onClose }: { club: ClubReply; onClose: () => void }): ReactNode {
  const { t } = useTranslation('clubs');
  const [text, setText] = useState('');
  const lines = text.split('\n').map((line) => line.replaceAll(/\s+/g, ' ').trim());
  const tooLong = lines.findIndex(({ length }) => length > LIMITS.memberNameLength);
  const add = async (): Promise<void> => {
    if (tooLong >= 0) return;
    const names = lines.filter(Boolean);
    while (names.length > 0)
      noteClub(await call('addMembers', { id, body: { names: names.splice(0, NAMES_AT_ONCE) } }));
    onClose();
  };
  return (
    <Dialog title={t('add.title')} onClose={onClose}>
      <Form submit={t('add.submit')} onSubmit={add}>
        <TextArea
          label={t('add.names')}
          hint={t('add.help')}
          error={tooLong < 0 ? undefined : t('add.tooLong', { line: tooLong + 1, most: LIMITS.memberNameLength })}
          rows={6}
          required
          data-autofocus
          value={text}
          onChange={setText}
        />
      </Form>
    </Dialog>
  );
}

export function Ladder({ club }: { club: ClubReply }): ReactNode {
  const { t } = useTranslation('clubs');
  const [adding, setAdding] = useState(false);
  const all = currentMembers(club);
  const [first, more] = useShowMore(all);
  const shown = all.flatMap((member, at) => (at < first.length || member.id === club.you ? { ...member, at } : []));
  return (
    <Section title={t('ladder.title')}>
      <table className="data-table club-table">
        <TableHead name={t('ladder.member')} figures={[t('ladder.record'), t('ladder.rating')]} />
        <tbody>
          {shown.map(({ id, role, rating, at, ...member }) => (
            <tr key={id} aria-current={id === club.you || undefined}>
              <th scope="row">
                <span className="muted club-place">{rating.games > 0 && at + 1}</span>
                <MemberLink club={club} id={id} />{' '}
                {role === 'director' && <span className="badge">{t('roles.director')}</span>}
              </th>
              <td className="number">{rating.games > 0 ? recordText(member) : '–'}</td>
              <td className="number">{rating.games > 0 ? `${rating.value}${rating.provisional ? '?' : ''}` : '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
      <p className="field-hint">{t('ladder.help')}</p>
      {directs(club) && (
        <div className="row">
          <Button size="small" icon={UserPlus} onClick={() => setAdding(true)}>
            {t('add.title')}
          </Button>
        </div>
      )}
      {adding && <AddMembersDialog club={club} onClose={() => setAdding(false)} />}
    </Section>
  );
}
