/** What the page knows of one game, as replies and socket messages arrive in any order and any number of times. */
import type { ChatMessage, GameReply, GameSummary } from '../../../online/games.ts';
import { sameData } from '../../../rules/same-data.ts';
import { restoreGame } from '../../../rules/stored-game.ts';

export interface LiveState {
  readonly reply?: GameReply;
  /** What to add to this device's time to get the server's. */
  readonly clockOffset?: number;
  readonly chat: readonly ChatMessage[];
  /** When this was stored, for as long as the server has yet to show the game in this visit. */
  readonly seenAt?: number;
  /** Why the game cannot be shown, or can no longer be. */
  readonly error?: unknown;
}

/** Two estimates of the server's time this close differ only by the network's delay. */
const JITTER_MS = 2000;

/** A delay only ever makes the server seem earlier, so the latest estimate is best unless a clock has been reset. */
export function withTime(state: LiveState, offset: number): LiveState {
  const { clockOffset = -Infinity } = state;
  return offset <= clockOffset && offset > clockOffset - JITTER_MS ? state : { ...state, clockOffset: offset };
}

/** What has been read and seen changes with no new version. */
export function withMarks(state: LiveState, { unread, unseen }: Pick<GameSummary, 'unread' | 'unseen'>): LiveState {
  const { reply } = state;
  if (!reply || (reply.unread === unread && reply.unseen === unseen)) return state;
  return { ...state, reply: { ...reply, unread, unseen } };
}

/** The game as it was stored, unless the server has shown it or refused to. */
export function withLastSeen(state: LiveState, seen: LiveState & { reply: GameReply; seenAt: number }): LiveState {
  if (state.reply || state.error !== undefined) return state;
  const { reply, chat, clockOffset, seenAt } = seen;
  const restored = withReply({ chat, clockOffset }, reply);
  return restored.reply ? { ...restored, seenAt } : state;
}

export function withReply(state: LiveState, next: GameReply): LiveState {
  if (state.seenAt !== undefined) {
    // The server's word stands even if it is older, as it is after a restore.
    const reply = state.reply?.version === next.version ? state.reply : undefined;
    return withMarks(withReply({ ...state, reply, seenAt: undefined }, next), next);
  }
  const last = state.reply;
  const sameView = last?.seat === next.seat;
  if (last && (next.version < last.version || (next.version === last.version && sameView))) {
    return state.error === undefined ? state : { ...state, error: undefined };
  }
  try {
    // The table keeps its pending tiles and stays quiet for as long as it is given the same objects.
    const unmoved =
      sameView &&
      last.turn === next.turn &&
      last.status === next.status &&
      sameData(last.game.events.at(-1), next.game.events.at(-1));
    const equipment = last && { tileSet: last.game.tileSet, layout: last.game.layout };
    const game = unmoved ? last.game : { ...restoreGame(next.game), ...equipment };
    return { ...state, reply: { ...next, game }, error: undefined };
  } catch (error) {
    return { ...state, error };
  }
}

export function withChat(state: LiveState, messages: readonly ChatMessage[]): LiveState {
  const byNumber = new Map([...state.chat, ...messages].map((message) => [message.number, message]));
  return { ...state, chat: [...byNumber.values()].sort((a, b) => a.number - b.number) };
}
