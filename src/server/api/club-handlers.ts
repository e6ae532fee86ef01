import type { CLUB_ROUTES, ClubReply, LeagueReply } from '../../online/clubs.ts';
import { checkAdmission } from '../accounts/registration.ts';
import type { Session } from '../accounts/sessions.ts';
import { addResult, changeClub, clubReply, deleteClub, deleteResult, foundClub, joinClub } from '../clubs/clubs.ts';
import { recordsOf } from '../clubs/ladder.ts';
import { asDirector, changeMember, membersNamed } from '../clubs/members.ts';
import type { Transaction } from '../db/database.ts';
import { readRow } from '../db/rows.ts';
import { changeLeague, createLeague, enterLeague, leagueReply } from '../leagues/leagues.ts';
import type { ApiContext, Handlers } from './handler-types.ts';

export function clubHandlers(context: ApiContext): Handlers<keyof typeof CLUB_ROUTES> {
  const { database, ladders, limitRate } = context;
  const { db } = database;
  /** `work` gives the id to answer about, unless that is the route's own. */
  const club = async (
    { user }: Session,
    id: string,
    work: (transaction: Transaction) => Promise<string | void>,
  ): Promise<ClubReply> => clubReply(db, ladders, (await database.write(work)) ?? id, user.id);
  const league = async (id: string, work: (transaction: Transaction) => Promise<string | void>): Promise<LeagueReply> =>
    leagueReply(db, (await database.write(work)) ?? id);
  return {
    async listClubs({ session }) {
      const own = db
        .selectFrom('members')
        .innerJoin('clubs', 'clubs.id', 'club_id')
        .where('user_id', '=', session.user.id);
      return {
        clubs: await own
          .select(['clubs.id', 'clubs.name', 'role'])
          .where('role', '<>', 'former')
          .orderBy('clubs.name')
          .execute(),
      };
    },
    async createClub({ request, session, id, body }) {
      await limitRate(request, 'eventsPerUserPerMinute', session.user.id);
      return club(session, id, (transaction) => foundClub(transaction, session.user, body));
    },
    async getClub({ session, id, query }) {
      if (!session) await checkAdmission(db, query.invite);
      return clubReply(db, ladders, id, session?.user.id);
    },
    changeClub: ({ session, id, body }) =>
      club(session, id, (transaction) => changeClub(transaction, id, session.user.id, body)),
    async deleteClub({ session, id, body }) {
      await database.write((transaction) => deleteClub(transaction, id, session.user.id, body.name));
      return { ok: true };
    },
    joinClub: ({ session, id, body }) =>
      club(session, id, (transaction) => joinClub(transaction, id, session.user, body.invite)),
    addMembers: ({ session, id, body }) =>
      club(session, id, async (transaction) => {
        await asDirector(transaction.db, id, session.user.id);
        await membersNamed(transaction, id, body.names);
      }),
    changeMember: ({ session, id, body }) =>
      club(session, id, (transaction) => changeMember(transaction, session.user.id, id, body)),
    memberRecords: async ({ id }) => recordsOf(db, await readRow(db, 'members', id)),
    addClubResult: ({ session, id, body }) =>
      club(session, id, (transaction) => addResult(transaction, id, session.user.id, body)),
    deleteClubResult: ({ session, id }) =>
      club(session, id, (transaction) => deleteResult(transaction, id, session.user.id)),
    createLeague: ({ session, id, body }) =>
      league(id, (transaction) => createLeague(context, transaction, id, session.user.id, body)),
    getLeague: ({ id }) => leagueReply(db, id),
    changeLeague: ({ session, id, body }) =>
      league(id, (transaction) => changeLeague(context, transaction, id, session.user.id, body)),
    enterLeague: ({ session, id, body }) =>
      league(id, (transaction) => enterLeague(transaction, id, session.user.id, body)),
  };
}
