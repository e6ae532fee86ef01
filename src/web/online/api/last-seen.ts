/** The user's games as the server last showed them, kept for opening offline. */
import type { GameSummary } from '../../../online/games.ts';
import type { Collection, Saved } from '../../storage/collection.ts';
import { lastSeenGames, lastSeenLists, type SeenGame } from '../collections.ts';
import { call } from './http.ts';
import { currentUserId } from './last-session.ts';

/** The most urgent games are fetched ahead, and so many more that were opened are kept. */
const FETCHED_AHEAD = 20;
const MOST_GAMES = 60;

type ListName = 'current' | 'finished';

async function read<T extends { user: string }>(collection: Collection<T>, id: string): Promise<Saved<T> | undefined> {
  const saved = await collection.get(id).catch(() => undefined);
  return saved?.value.user === currentUserId() ? saved : undefined;
}

export const lastSeenGame = (id: string): Promise<Saved<SeenGame> | undefined> => read(lastSeenGames, id);

export const lastSeenList = (name: ListName): ReturnType<typeof lastSeenLists.get> => read(lastSeenLists, name);

export async function keepList(user: string, name: ListName, games: readonly GameSummary[]): Promise<void> {
  if (user === currentUserId()) await lastSeenLists.put(name, { user, games });
}

/** A game comes before its chat, so one with no messages keeps those that were stored. */
export async function keepGame(game: SeenGame): Promise<void> {
  const { user, reply } = game;
  const before = (await lastSeenGame(reply.id))?.value;
  if (user !== currentUserId() || (before && before.reply.version > reply.version)) return;
  await lastSeenGames.put(reply.id, game.chat.length === 0 && before ? { ...game, chat: before.chat } : game);
}

/** Fetches the games that have changed since they were kept, so that each opens offline as its list shows it. */
export async function fetchAhead(user: string, games: readonly GameSummary[]): Promise<void> {
  for (const { id, version, unread } of games.filter(({ turnAt }) => turnAt !== null).slice(0, FETCHED_AHEAD)) {
    const kept = (await lastSeenGame(id))?.value.reply;
    if (user !== currentUserId()) return;
    if (kept && kept.version >= version && kept.unread >= unread) continue;
    const reply = await call('getGame', { id });
    const clockOffset = reply.now - Date.now();
    const chat = unread > 0 ? (await call('getChat', { id })).messages : [];
    await keepGame({ user, reply, chat, clockOffset });
  }
}

/** Drops all that was kept for anyone but `user`, and the oldest games. */
export async function pruneLastSeen(user: string | undefined): Promise<void> {
  for (const collection of [lastSeenLists, lastSeenGames]) {
    for (const [index, { id, value }] of (await collection.list()).entries()) {
      if (value.user !== user || index >= MOST_GAMES) await collection.remove(id);
    }
  }
}
