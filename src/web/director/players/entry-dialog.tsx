import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '../../../online/limits.ts';
import { nameKey } from '../../../tournament/division.ts';
import type { TournamentDivision } from '../../../tournament/tournament.ts';
import { call } from '../../online/api/http.ts';
import { useFeed } from '../../online/api/use-feed.ts';
import { Button } from '../../ui/button.tsx';
import { TextArea, TextField } from '../../ui/fields.tsx';
import { FailureNotice, Notice } from '../../ui/notice.tsx';
import { ActDialog } from '../shared/act-dialog.tsx';
import { useDirecting } from '../shared/directing.ts';
import { MissedField, usualMissed } from './missed-field.tsx';
import { MAX_RATING, parsePlayers } from './pasted-players.ts';

const SEARCH_FROM = 20;
const MOST_SHOWN = 200;

/** Enters members by ticking them, and anyone else by name. */
export function EntryDialog({ division, onClose }: { division: TournamentDivision; onClose: () => void }): ReactNode {
  const { t } = useTranslation('director');
  const { tournament, act } = useDirecting();
  const { id } = tournament.club;
  const club = useQuery({ queryKey: ['director', 'club', id], queryFn: () => call('getClub', { id }) });
  useFeed('club', id, () => void club.refetch());
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [text, setText] = useState('');
  const [search, setSearch] = useState('');
  const [missed, setMissed] = useState(usualMissed(division));

  const entered = new Set(tournament.divisions.flatMap(({ players }) => players.map(({ name }) => nameKey(name))));
  const members = (club.data?.members ?? [])
    .filter(({ name, role }) => role !== 'former' && name !== '' && !entered.has(nameKey(name)))
    .sort((a, b) => a.name.localeCompare(b.name));
  const shown = members.filter(({ name }) => nameKey(name).includes(nameKey(search))).slice(0, MOST_SHOWN);
  const { players: typed, problem } = parsePlayers(text);
  const typedKeys = new Set(typed.map(({ name }) => nameKey(name)));
  const already = typed.filter(({ name }) => entered.has(nameKey(name)));
  const players = [
    ...members.flatMap(({ id: member, name }) =>
      ticked.includes(member) && !typedKeys.has(nameKey(name)) ? { member } : [],
    ),
    ...typed.filter((player) => !already.includes(player)),
  ];
  return (
    <ActDialog
      wide
      title={t('players.add')}
      submit={t('entry.submit', { count: players.length })}
      disabled={players.length === 0 || problem !== undefined}
      onSubmit={() => act({ kind: 'enter', division: division.id, players, missed })}
      onClose={onClose}
    >
      <TextArea
        label={t('entry.names')}
        hint={t(tournament.venue === 'board' ? 'entry.namesHint' : 'entry.namesOnline')}
        error={
          problem &&
          t(`entry.problems.${problem.kind}`, { ...problem, length: LIMITS.memberNameLength, most: MAX_RATING })
        }
        placeholder={'Ana Silva 1650\nTom Becker'}
        rows={5}
        spellCheck={false}
        autoCapitalize="words"
        value={text}
        onChange={setText}
      />
      {already.length > 0 && (
        <Notice>{t('entry.already', { names: already.map(({ name }) => name).join(', ') })}</Notice>
      )}
      {club.error && !club.data && <FailureNotice error={club.error} onRetry={() => void club.refetch()} />}
      {members.length > 0 && (
        <fieldset className="field">
          <legend className="field-label">{t('entry.members')}</legend>
          <div className="row">
            {members.length >= SEARCH_FROM && (
              <TextField
                hideLabel
                type="search"
                label={t('entry.search')}
                placeholder={t('entry.search')}
                value={search}
                onChange={setSearch}
                onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
              />
            )}
            <Button size="small" onClick={() => setTicked([...ticked, ...shown.map((member) => member.id)])}>
              {t('entry.all')}
            </Button>
          </div>
          <div className="director-members">
            {shown.map((member) => (
              <label key={member.id} className="director-choice">
                <input
                  type="checkbox"
                  checked={ticked.includes(member.id)}
                  onChange={({ target }) =>
                    setTicked(target.checked ? [...ticked, member.id] : ticked.filter((other) => other !== member.id))
                  }
                />
                <span>
                  {member.name}{' '}
                  {tournament.venue !== 'board' && member.user === null && (
                    <span className="badge">{t('entry.noAccount')}</span>
                  )}
                </span>
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <MissedField division={division} value={missed} onChange={setMissed} />
    </ActDialog>
  );
}
