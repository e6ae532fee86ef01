import type { TOURNAMENT_ROUTES, TournamentReply } from '../../online/tournaments.ts';
import { LIMITS } from '../../online/limits.ts';
import type { Session } from '../accounts/sessions.ts';
import { asDirector } from '../clubs/members.ts';
import { checkRoomFor } from '../db/rows.ts';
import { idFor, newId } from '../secrets.ts';
import { direct, enterSelf, importResults } from '../tournaments/directing.ts';
import { checkGameSettings } from '../tournaments/online-games.ts';
import { reportScores, tableKeys } from '../tournaments/results.ts';
import type { Change, StoredTournament } from '../tournaments/store.ts';
import { logPage, resultsFile, tournamentReply } from '../tournaments/views.ts';
import type { ApiContext, Handlers } from './handler-types.ts';

export function tournamentHandlers(context: ApiContext): Handlers<keyof typeof TOURNAMENT_ROUTES> {
  const { database, rooms, tournaments, ladders, limitRate } = context;
  const { db } = database;
  const show = async (session: Session | undefined, id: string): Promise<TournamentReply> =>
    tournamentReply(db, await tournaments.read(id), session?.user.id);
  async function changing(
    session: Session | undefined,
    id: string,
    work: (change: Change) => Promise<void>,
  ): Promise<TournamentReply> {
    await database.write((transaction) => tournaments.change(transaction, id, work));
    return show(session, id);
  }
  async function directed({ user }: Session, id: string): Promise<StoredTournament> {
    const stored = await tournaments.read(id);
    await asDirector(db, stored.row.club_id, user.id);
    return stored;
  }
  return {
    async createTournament({ request, session, id: club_id, body: { key, division = {}, ...settings } }) {
      await limitRate(request, 'eventsPerUserPerMinute', session.user.id);
      const id = idFor(session.user.id, key);
      await database.write(async (transaction) => {
        const author = {
          source: 'director',
          member_id: (await asDirector(transaction.db, club_id, session.user.id)).id,
        } as const;
        await checkRoomFor(transaction.db, 'tournaments', ['club_id', club_id], LIMITS.tournaments);
        await checkGameSettings(rooms, transaction.db, settings.game ?? {});
        await tournaments.create(transaction, { id, club_id, league_id: null, season: null }, (change) => {
          change.add({ kind: 'settings', settings }, author);
          change.add({ kind: 'division', division: newId(), settings: division }, author);
        });
      });
      return show(session, id);
    },
    getTournament: ({ session, id }) => show(session, id),
    direct: ({ session, id, body }) =>
      changing(session, id, (change) => direct(context, change, session.user.id, body)),
    tournamentLog: async ({ session, id, query }) => logPage(db, await directed(session, id), query.before),
    enterTournament: ({ session, id, body }) =>
      changing(session, id, (change) => enterSelf(ladders, change, session.user.id, body)),
    tableKeys: async ({ session, id }) => tableKeys(await directed(session, id)),
    reportScores: ({ session, id, body }) =>
      changing(session, id, (change) => reportScores(change, session?.user.id, body)),
    async importResults({ request, session, id, body }) {
      await limitRate(request, 'eventsPerUserPerMinute', session.user.id);
      return changing(session, id, (change) => importResults(change, session.user.id, body));
    },
    async exportResults({ reply, id, query }) {
      const text = await resultsFile(db, await tournaments.read(id), query);
      reply.type(`text/${query.format === 'csv' ? 'csv' : 'plain'}; charset=utf-8`);
      reply.header('content-disposition', `attachment; filename="${id}.${query.format}"`);
      return text;
    },
  };
}
