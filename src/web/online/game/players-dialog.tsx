import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Contact } from '../../../online/accounts.ts';
import type { GameReply, Seat } from '../../../online/games.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Loading, Notice } from '../../ui/notice.tsx';
import { queries } from '../api/queries.ts';
import { send } from '../api/socket.ts';
import { ContactSwitches } from '../contact-switches.tsx';
import { Avatar, PersonName, ratingText } from '../labels.tsx';
import { otherPeople } from './seats.ts';

function Person({ reply, seat, saved }: { reply: GameReply; seat: Seat; saved?: Contact }): ReactNode {
  const { t } = useTranslation('online');
  return (
    <fieldset className="player-choices">
      <legend>
        <Avatar {...seat} />
        <span>
          <PersonName person={seat} among={reply.seats} />
          {seat.rating && seat.rating.games > 0 && (
            <small className="muted">{t('players.rating', { rating: ratingText(seat.rating) })}</small>
          )}
        </span>
      </legend>
      {seat.user !== undefined && (
        <ContactSwitches
          user={seat.user}
          saved={saved}
          stranger={reply.turnAt === null}
          // The server leaves a muted person's messages out, and sends the whole chat to whoever watches again.
          onUnmute={() => send({ type: 'watch', game: reply.id })}
        />
      )}
    </fieldset>
  );
}

interface PlayersDialogProps {
  readonly reply: GameReply;
  /** The one whose name was tapped. */
  readonly only?: Seat;
  readonly onClose: () => void;
}

/** Befriends, mutes or blocks the other people in a game. */
export function PlayersDialog({ reply, only, onClose }: PlayersDialogProps): ReactNode {
  const { t } = useTranslation('online');
  const { data, error } = useQuery(queries.contacts());
  return (
    <Dialog title={t(reply.turnAt === null ? 'players.muteOrBlock' : 'players.title')} onClose={onClose}>
      {!data && (error ? <Notice tone="warning">{errorMessage(error)}</Notice> : <Loading>{t('connecting')}</Loading>)}
      {data &&
        (only ? [only] : otherPeople(reply)).map((seat) => (
          <Person key={seat.user} {...{ reply, seat }} saved={data.contacts.find(({ id }) => id === seat.user)} />
        ))}
    </Dialog>
  );
}
