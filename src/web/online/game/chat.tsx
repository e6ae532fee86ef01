import { MessageCircle, SendHorizontal } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChatMessage, GameReply } from '../../../online/games.ts';
import { LIMITS } from '../../../online/limits.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { newId } from '../../storage/collection.ts';
import { IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { chatMarks } from '../collections.ts';
import { call, retry } from '../api/http.ts';
import { seatName } from '../labels.tsx';
import type { LiveGame } from './use-live-game.ts';

/** The others' messages that have not been seen on this device. While `reading`, they count as seen. */
export function useUnread({ id, seat }: GameReply, chat: readonly ChatMessage[], reading: boolean): ChatMessage[] {
  const [mark, setMark] = useState<number>();
  const last = chat.at(-1)?.number ?? 0;
  if (reading && mark !== last) setMark(last);
  useEffect(() => {
    const stored = chatMarks.get(id).catch(() => undefined);
    void stored.then((saved) => setMark((known) => known ?? saved?.value ?? 0));
  }, [id]);
  useEffect(() => {
    if (reading && last > 0) void chatMarks.put(id, last);
  }, [id, reading, last]);
  return chat.filter((message) => message.number > (mark ?? last) && message.seat !== seat);
}

/** The newest unread message, at the table. */
export function ChatPreview(props: { reply: GameReply; message?: ChatMessage; onOpen: () => void }): ReactNode {
  const { t } = useTranslation('online');
  const { reply, message, onOpen } = props;
  return (
    <div className="chat-peek" aria-live="polite">
      {message && (
        <button type="button" key={message.number} onClick={onOpen}>
          <MessageCircle size={18} aria-hidden />
          <span>
            <bdi className="chat-name">{seatName(t, reply.seats[message.seat], reply.seats)}</bdi>{' '}
            <bdi>{message.text}</bdi>
          </span>
        </button>
      )}
    </div>
  );
}

export function ChatDialog(props: { reply: GameReply; live: LiveGame; onClose: () => void }): ReactNode {
  const { t, i18n } = useTranslation('online');
  const { reply, live, onClose } = props;
  const { chat, acceptChat } = live;
  const [draft, setDraft] = useState('');
  const [delayed, setDelayed] = useState<readonly { key: string; text: string }[]>([]);
  const [error, setError] = useState<unknown>();
  const end = useRef<HTMLDivElement>(null);
  const count = chat.length + delayed.length;
  useEffect(() => {
    if (count > 0) end.current?.scrollIntoView({ block: 'nearest' });
  }, [count]);

  const sendMessage = (): void => {
    const body = { key: newId(), text: draft.trim() };
    if (body.text === '') return;
    setDraft('');
    setError(undefined);
    const refused = (reason: unknown): void => {
      setError(reason);
      setDraft((typed) => typed || body.text);
    };
    const showDelayed = (): void => setDelayed((all) => (all.includes(body) ? all : [...all, body]));
    void retry(() => call('chat', { id: reply.id, body }), showDelayed)
      .then(acceptChat, refused)
      .finally(() => setDelayed((all) => all.filter((other) => other !== body)));
  };
  const form = (
    <form
      className="chat-form"
      onSubmit={(event) => {
        event.preventDefault();
        sendMessage();
      }}
    >
      <TextField
        label={t('chat.message')}
        hideLabel
        placeholder={t('chat.message')}
        value={draft}
        error={error === undefined ? undefined : errorMessage(error)}
        maxLength={LIMITS.chatLength}
        autoComplete="off"
        enterKeyHint="send"
        data-autofocus
        onChange={setDraft}
      />
      <IconButton type="submit" variant="primary" icon={SendHorizontal} label={t('chat.send')} />
    </form>
  );
  const timeOf = (at: number): string => {
    const today = new Date(at).toDateString() === new Date().toDateString();
    return new Date(at).toLocaleString(i18n.language, { dateStyle: today ? undefined : 'medium', timeStyle: 'short' });
  };
  return (
    <Dialog title={t('chat.title')} onClose={onClose} actions={form}>
      <div className="chat-log" role="log" aria-label={t('chat.title')}>
        {count === 0 && <p className="muted small">{t('chat.empty')}</p>}
        {chat.map(({ number, seat, text, at }) => (
          <p key={number} className="chat-message" data-own={seat === reply.seat || undefined}>
            <small>
              <bdi>{seatName(t, reply.seats[seat], reply.seats)}</bdi> · {timeOf(at)}
            </small>{' '}
            <bdi className="chat-text">{text}</bdi>
          </p>
        ))}
        {delayed.map(({ key, text }) => (
          <p key={key} className="chat-message" data-own>
            <small>{t('chat.unsent')}</small> <bdi>{text}</bdi>
          </p>
        ))}
        <div ref={end} />
      </div>
    </Dialog>
  );
}
