/** In an unrated game, the players can agree to allow a word that the list lacks. */
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameReply, Seat, WordRequest } from '../../../online/games.ts';
import type { Action } from '../../../rules/referee.ts';
import { spellWord } from '../../../rules/tile-text.ts';
import type { Dictionary } from '../../board/table/table-types.ts';
import { toast } from '../../ui/toast.tsx';
import { TaskButton } from '../forms.tsx';
import { formatList, seatName } from '../labels.tsx';
import { type Answer, Question, Waiting } from './agreements.tsx';
import { DismissibleNotice } from './notices.tsx';
import { isPlaying, nameAt, otherPeople } from './seats.ts';

/** The word list, with the words that the players have agreed to allow. */
export function useAllowedWords(dictionary: Dictionary | undefined, reply: GameReply): Dictionary | undefined {
  // By value, since the list is new with every reply.
  const allowed = reply.allowedWords.join('\n');
  const { tileSet } = reply.game;
  return useMemo(() => {
    if (!dictionary || allowed === '') return dictionary;
    const phonies: Dictionary['phonies'] = async (words) =>
      (await dictionary.phonies(words)).filter((word) => !allowed.split('\n').includes(spellWord(tileSet, word)));
    return { ...dictionary, phonies };
  }, [dictionary, allowed, tileSet]);
}

/** A play that the server refused for its words. */
export interface RefusedPlay {
  readonly turn: number;
  readonly move: Action;
  readonly words: string;
}

interface WordProps {
  readonly reply: GameReply;
  readonly onRequest: (request: WordRequest) => Promise<void>;
}

/** Names those of the other people in play who pass the test. */
function useNames(reply: GameReply, test: (seat: Seat) => boolean = () => true): string {
  const { t, i18n } = useTranslation('online');
  const people = otherPeople(reply).filter((seat) => !seat.left && test(seat));
  const names = people.map((seat) => seatName(t, seat, reply.seats));
  return formatList(i18n.language, names);
}

export function WordOffer({ reply, refused, onRequest }: WordProps & { refused: RefusedPlay }): ReactNode {
  const { t } = useTranslation('online');
  const names = useNames(reply);
  const { turn, move, words } = refused;
  if (reply.rated || turn !== reply.turn) return null;
  const ask = (
    <TaskButton size="small" variant="primary" run={() => onRequest({ action: 'ask', turn, move })}>
      {t(names ? 'word.ask' : 'word.allow')}
    </TaskButton>
  );
  return (
    <DismissibleNotice action={ask}>
      <output>{t(names ? 'word.offer' : 'word.offerAlone', { words, names })}</output>
    </DismissibleNotice>
  );
}

export function WordNotice({ reply, onRequest }: WordProps): ReactNode {
  const { t } = useTranslation('online');
  const { wordRequest: request, allowedWords, seat, seats, turn } = reply;
  const names = useNames(reply, (other) => !request?.agreed.includes(seats.indexOf(other)));
  const known = useRef(allowedWords.length);
  useEffect(() => {
    const added = allowedWords.slice(known.current);
    if (added.length > 0) toast(t('word.allowed', { words: added.join(', ') }), { tone: 'good' });
    known.current = allowedWords.length;
  }, [allowedWords, t]);
  if (!request || seat === null || !isPlaying(reply)) return null;

  const own = request.seat === seat;
  const words = request.words.join(', ');
  const onAnswer: Answer = (action) => onRequest({ action, turn });
  if (request.refused) {
    return (
      own && (
        <DismissibleNotice key={words} tone="warning">
          {t('word.refused', { words })}
        </DismissibleNotice>
      )
    );
  }
  if (request.agreed.includes(seat))
    return <Waiting {...{ own, onAnswer }}>{t('word.waiting', { words, names })}</Waiting>;
  return (
    <Question key={words} yes={t('word.allow')} no={t('takeback.refuse')} onAnswer={onAnswer}>
      {t('word.asked', { name: nameAt(t, reply, request.seat), words })}
    </Question>
  );
}
