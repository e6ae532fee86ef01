import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { ClubReply, ClubResult } from '../../online/clubs.ts';
import { MAX_GAME_SCORE } from '../../tournament/division.ts';
import { eventPath } from '../lib/event-paths.ts';
import { timeOfDay } from '../lib/time.ts';
import { call } from '../online/api/http.ts';
import { Form } from '../online/forms.tsx';
import { useShowMore } from '../online/home/show-more.tsx';
import { gamePath } from '../online/paths.ts';
import { newId } from '../storage/collection.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { ConfirmDialog, Dialog } from '../ui/dialog.tsx';
import { SelectField, TextField } from '../ui/fields.tsx';
import { Section } from '../ui/page.tsx';
import { toastError } from '../ui/toast.tsx';
import { currentMembers, directs, memberChoices, MemberLink, memberOf, nameOf } from './members.tsx';
import { noteClub } from './use-club.ts';

function CountGameDialog({ club, onClose }: { club: ClubReply; onClose: () => void }): ReactNode {
  const { t } = useTranslation('clubs');
  const [players, setPlayers] = useState(['', '']);
  const [scores, setScores] = useState(['', '']);
  const [key] = useState(newId);
  const [tried, setTried] = useState(false);
  const count = async (): Promise<void> => {
    setTried(true);
    if (players.includes('')) return;
    const [[a, b], [aScore, bScore]] = [players, scores.map(Number)];
    noteClub(await call('addClubResult', { id: club.id, body: { players: [a, b], scores: [aScore, bScore], key } }));
    onClose();
  };
  return (
    <Dialog title={t('results.count')} onClose={onClose}>
      <Form submit={t('results.submit')} onSubmit={count}>
        {players.map((player, seat) => (
          <div key={seat} className="club-score-fields">
            <SelectField
              label={t('results.player', { number: seat + 1 })}
              error={tried && player === '' ? t('results.noPlayer') : undefined}
              value={player}
              options={memberChoices(currentMembers(club).filter(({ id }) => id !== players[1 - seat]))}
              onChange={(id) => setPlayers(players.with(seat, id))}
            />
            <TextField
              label={t('results.score', { number: seat + 1 })}
              type="number"
              required
              min={-MAX_GAME_SCORE}
              max={MAX_GAME_SCORE}
              value={scores[seat]}
              onChange={(score) => setScores(scores.with(seat, score))}
            />
          </div>
        ))}
      </Form>
    </Dialog>
  );
}

function Source({ result: { tournament, game } }: { result: ClubResult }): ReactNode {
  const { t } = useTranslation('clubs');
  if (tournament) return <Link to={eventPath('tournament', tournament)}>{t('kinds.tournament')}</Link>;
  return game ? <Link to={gamePath(game)}>{t('results.online')}</Link> : t('results.friendly');
}

export function Results({ club, results }: { club: ClubReply; results: readonly ClubResult[] }): ReactNode {
  const { t, i18n } = useTranslation('clubs');
  const [shown, more] = useShowMore(results);
  const [counting, setCounting] = useState(false);
  const [removing, setRemoving] = useState<ClubResult>();
  const director = directs(club);
  const describe = ({ players, scores }: ClubResult): string =>
    players.map((id, seat) => `${nameOf(memberOf(club, id))} ${scores[seat]}`).join(', ');
  return (
    <Section title={t('results.title')}>
      {results.length === 0 && <p className="muted">{t('results.none')}</p>}
      <ul className="person-rows club-results">
        {shown.map((result) => (
          <li key={result.id}>
            <div>
              {result.players.map((id, seat) => (
                <p key={id} data-won={result.scores[seat] > result.scores[1 - seat] || undefined}>
                  <MemberLink club={club} id={id} /> <span>{result.scores[seat]}</span>
                </p>
              ))}
              <small className="muted">
                <Source result={result} /> · {timeOfDay(i18n.language, result.at)}
              </small>
            </div>
            {director && result.tournament === null && (
              <IconButton
                icon={Trash2}
                label={`${t('results.remove')}: ${describe(result)}`}
                onClick={() => setRemoving(result)}
              />
            )}
          </li>
        ))}
      </ul>
      {more}
      {director && (
        <div className="row">
          <Button size="small" icon={Plus} onClick={() => setCounting(true)}>
            {t('results.count')}
          </Button>
        </div>
      )}
      {counting && <CountGameDialog club={club} onClose={() => setCounting(false)} />}
      {removing && (
        <ConfirmDialog
          title={t('results.remove')}
          confirm={t('results.remove')}
          danger
          onConfirm={() => void call('deleteClubResult', { id: removing.id }).then(noteClub, toastError)}
          onClose={() => setRemoving(undefined)}
        >
          {describe(removing)}
        </ConfirmDialog>
      )}
    </Section>
  );
}
