import { MessageCircle, SendHorizontal } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChatMessage, GameReply } from '../../../online/games.ts';
import { LIMITS } from '../../../online/limits.ts';
import { readNote, writeNote } from '../../board/game-notes.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { timeOfDay } from '../../lib/time.ts';
import { useObservable } from '../../lib/observable.ts';
import { IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { usePageVisible } from '../../ui/hooks.ts';
import { chatMarks } from '../collections.ts';
import { call, retry } from '../api/http.ts';
import { sendMessage, useUnsentMessages } from '../api/outbox.ts';
import { disconnected } from '../api/socket.ts';
import { seatName } from '../labels.tsx';
import type { LiveGame } from './use-live-game.ts';

/**
 * The others' messages that have been read on no device. Those in an open chat are read, which this device notes until
 * the server has heard of it.
 */
export function useUnread(reply: GameReply, chat: readonly ChatMessage[], open: boolean): ChatMessage[] {
  const { id, seat, unread } = reply;
  const reading = usePageVisible() && open;
  const [mark, setMark] = useState<number>();
  const last = chat.at(-1)?.number ?? 0;
  if (reading && (mark ?? -1) < last) setMark(last);
  useEffect(() => {
    const stored = chatMarks.get(id).catch(() => undefined);
    void stored.then((saved) => setMark((known) => known ?? saved?.value ?? 0));
  }, [id]);
  useEffect(() => {
    if (reading && last > 0) void chatMarks.put(id, last);
  }, [id, reading, last]);
  const marked = unread > 0 ? chat.filter((message) => message.seat !== seat).slice(-unread) : [];
  const toReport = unread > 0 && (reading || marked.some(({ number }) => number <= (mark ?? 0))) ? mark : undefined;
  useEffect(() => {
    if (toReport === undefined) return;
    // If it is refused, the messages stay marked in the lists.
    retry(() => call('markSeen', { id, body: { chat: toReport } })).catch(() => undefined);
  }, [id, toReport]);
  return marked.filter(({ number }) => number > (mark ?? last));
}

/** What has been typed and not sent, which outlasts the dialog and a reload. */
function useDraft(note: string): [string, (text: string) => void] {
  const [draft, setDraft] = useState(() => {
    const noted = readNote(note);
    return typeof noted === 'string' ? noted : '';
  });
  const change = (text: string): void => {
    setDraft(text);
    writeNote(note, text);
  };
  return [draft, change];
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
  const user = reply.seat === null ? undefined : reply.seats[reply.seat].user;
  const note = `chat ${reply.id} ${user}`;
  const [draft, setDraft] = useDraft(note);
  const unsent = useUnsentMessages(reply.id);
  const delayed = useObservable(disconnected) || unsent.some((message) => message.delayed) ? unsent : [];
  const [error, setError] = useState<unknown>();
  const end = useRef<HTMLDivElement>(null);
  const count = chat.length + delayed.length;
  useEffect(() => {
    if (count > 0) end.current?.scrollIntoView({ block: 'nearest' });
  }, [count]);

  const submit = (): void => {
    const text = draft.trim();
    if (text === '' || user === undefined) return;
    setDraft('');
    setError(undefined);
    const refused = (reason: unknown): void => {
      setError(reason);
      if (!readNote(note)) setDraft(text);
    };
    sendMessage(user, reply.id, text).then((message) => message && acceptChat(message), refused);
  };
  const form = (
    <form
      className="chat-form"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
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
  return (
    <Dialog title={t('chat.title')} onClose={onClose} actions={form}>
      <div className="chat-log" role="log" aria-label={t('chat.title')}>
        {count === 0 && <p className="muted small">{t('chat.empty')}</p>}
        {chat.map(({ number, seat, text, at }) => (
          <p key={number} className="chat-message" data-own={seat === reply.seat || undefined}>
            <small>
              <bdi>{seatName(t, reply.seats[seat], reply.seats)}</bdi> · {timeOfDay(i18n.language, at)}
            </small>{' '}
            <bdi className="chat-text">{text}</bdi>
          </p>
        ))}
        {delayed.map(({ id, value: { text } }) => (
          <p key={id} className="chat-message" data-own>
            <small>{t('chat.unsent')}</small> <bdi>{text}</bdi>
          </p>
        ))}
        <div ref={end} />
      </div>
    </Dialog>
  );
}
