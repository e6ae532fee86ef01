import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Contact } from '../../../online/accounts.ts';
import type { GameReply, Seat } from '../../../online/games.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { reloadQueries } from '../../lib/query.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Switch } from '../../ui/fields.tsx';
import { Loading, Notice } from '../../ui/notice.tsx';
import { call } from '../api/http.ts';
import { queries } from '../api/queries.ts';
import { send } from '../api/socket.ts';
import { Avatar, PersonName, ratingText } from '../labels.tsx';
import { otherPeople } from './seats.ts';

type Choices = Partial<Pick<Contact, 'friend' | 'muted' | 'blocked'>>;

function Person({ reply, seat, saved }: { reply: GameReply; seat: Seat; saved?: Choices }): ReactNode {
  const { t } = useTranslation('online');
  const [pending, setPending] = useState<Choices>();
  const [error, setError] = useState<unknown>();
  const shown = { ...saved, ...pending };
  const change = async (body: Choices): Promise<void> => {
    setPending(body);
    setError(undefined);
    await call('changeContact', { id: seat.user, body })
      .then(() => reloadQueries(queries.contacts().queryKey))
      .catch(setError);
    // The server leaves a muted person's messages out, and sends the whole chat to whoever watches again.
    if (body.muted === false || body.blocked === false) send({ type: 'watch', game: reply.id });
    setPending((latest) => (latest === body ? undefined : latest));
  };
  // Before the deal they may be strangers, who can be befriended only by username.
  const offered = (['friend', 'muted', 'blocked'] as const).slice(reply.status === 'waiting' ? 1 : 0);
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
      {offered.map((choice) => (
        <Switch
          key={choice}
          label={t(`players.${choice}`)}
          hint={t(`players.${choice}Help`)}
          checked={shown.blocked ? choice !== 'friend' : !!shown[choice]}
          disabled={shown.blocked && choice !== 'blocked'}
          onChange={(checked) => void change({ [choice]: checked })}
        />
      ))}
      {error !== undefined && <Notice tone="danger">{errorMessage(error)}</Notice>}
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
    <Dialog title={t(reply.status === 'waiting' ? 'players.muteOrBlock' : 'players.title')} onClose={onClose}>
      {!data && (error ? <Notice tone="warning">{errorMessage(error)}</Notice> : <Loading>{t('connecting')}</Loading>)}
      {data &&
        (only ? [only] : otherPeople(reply)).map((seat) => (
          <Person key={seat.user} {...{ reply, seat }} saved={data.contacts.find(({ id }) => id === seat.user)} />
        ))}
    </Dialog>
  );
}
