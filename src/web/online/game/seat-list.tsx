import { useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameReply, Seat } from '../../../online/games.ts';
import { queries } from '../api/queries.ts';
import { Avatar, ratingText, seatName } from '../labels.tsx';
import { GameTerms } from './game-terms.tsx';
import { PlayersDialog } from './players-dialog.tsx';
import { awaitsReadiness, otherPeople } from './seats.ts';

function SeatState({ reply, seat, here }: { reply: GameReply; seat: Seat; here: boolean }): ReactNode {
  const { t } = useTranslation('online');
  if (reply.turnAt !== null) return <strong>{seat.score}</strong>;
  if (reply.status !== 'waiting') return null;
  if (seat.kind === 'invited') return <span className="badge">{t('room.invited')}</span>;
  if (seat.kind !== 'person' || !awaitsReadiness(reply)) return null;
  return seat.ready ? (
    <span className="badge" data-tone="good">
      <Check size={14} aria-hidden /> {t('ready.ready')}
    </span>
  ) : (
    <span className="badge">{t(here ? 'ready.here' : 'ready.notYet')}</span>
  );
}

/** Who sits where in a game that has no board to show, and what it is played by. */
export function SeatList({ reply }: { reply: GameReply }): ReactNode {
  const { t } = useTranslation('online');
  const { seats, seat: own } = reply;
  const [chosen, setChosen] = useState<Seat>();
  const contacts = useQuery({ ...queries.contacts(), enabled: own !== null && awaitsReadiness(reply) }).data?.contacts;
  const others = own === null ? [] : otherPeople(reply);
  return (
    <section className="card stack" aria-label={t('play:people.count')}>
      <ol className="person-rows seat-list" aria-live="polite">
        {seats.map((seat, index) => {
          const name = <bdi className={seat.kind === 'open' ? 'muted' : undefined}>{seatName(t, seat, seats)}</bdi>;
          const facts = [
            index === own && t('room.you'),
            index === 0 && reply.status === 'waiting' && t('room.starts'),
            reply.rated &&
              seat.rating &&
              seat.rating.games > 0 &&
              t('players.rating', { rating: ratingText(seat.rating) }),
          ].filter(Boolean);
          return (
            <li key={index}>
              <Avatar {...seat} />
              <div>
                {others.includes(seat) ? (
                  <button type="button" aria-haspopup="dialog" onClick={() => setChosen(seat)}>
                    {name}
                  </button>
                ) : (
                  name
                )}
                {facts.length > 0 && <p className="muted small">{facts.join(' · ')}</p>}
              </div>
              <SeatState {...{ reply, seat }} here={!!contacts?.some(({ id, here }) => here && id === seat.user)} />
            </li>
          );
        })}
      </ol>
      <GameTerms reply={reply} />
      {chosen && <PlayersDialog reply={reply} only={chosen} onClose={() => setChosen(undefined)} />}
    </section>
  );
}
