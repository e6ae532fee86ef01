/** Who is in a club, and who may direct it. A member needs no account: a director can add one by name. */
import type { MemberChange } from '../../online/clubs.ts';
import { LIMITS } from '../../online/limits.ts';
import { quote } from '../../rules/errors.ts';
import { nameKey } from '../../tournament/division.ts';
import { touchClub } from '../accounts/memberships.ts';
import { apiError } from '../api-error.ts';
import type { Transaction } from '../db/database.ts';
import { checkRoomFor, inBatches, lockRow, readRow } from '../db/rows.ts';
import type { Sql, Tables, UserRow } from '../db/tables.ts';
import { newId } from '../secrets.ts';

export type MemberRow = Tables['members'];

export const membersOf = (db: Sql, club: string): Promise<MemberRow[]> =>
  db.selectFrom('members').selectAll().where('club_id', '=', club).orderBy('created_at').orderBy('id').execute();

export async function findMember(
  db: Sql,
  club_id: string,
  user_id: string | undefined,
): Promise<MemberRow | undefined> {
  if (user_id === undefined) return undefined;
  const own = db
    .selectFrom('members')
    .selectAll()
    .where((where) => where.and({ club_id, user_id }));
  return own.where('role', '<>', 'former').executeTakeFirst();
}

export async function asMember(db: Sql, club: string, user: string): Promise<MemberRow> {
  const member = await findMember(db, club, user);
  if (member) return member;
  throw apiError('not-a-member', 'join the club first, with its link');
}

export async function asDirector(db: Sql, club: string, user: string): Promise<MemberRow> {
  const member = await findMember(db, club, user);
  if (member?.role === 'director') return member;
  throw apiError('not-a-director', 'only a director of the club can do that');
}

/** `Ann (2)` if Ann is taken. */
export function unusedName(name: string, taken: ReadonlySet<string>): string {
  let unused = name;
  for (let count = 2; taken.has(nameKey(unused)); count++) unused = `${name} (${count})`;
  return unused;
}

async function insertMembers(transaction: Transaction, club: string, rows: readonly MemberRow[]): Promise<void> {
  if (rows.length === 0) return;
  await checkRoomFor(transaction.db, 'members', ['club_id', club], LIMITS.members, rows.length);
  for (const batch of inBatches(rows)) await transaction.db.insertInto('members').values(batch).execute();
  await touchClub(transaction, club);
}

/** The club must be locked. Someone who left has their place back. */
export async function admit(
  transaction: Transaction,
  club_id: string,
  user: UserRow,
  role: MemberRow['role'],
): Promise<void> {
  const { db } = transaction;
  const members = await membersOf(db, club_id);
  const own = members.find(({ user_id }) => user_id === user.id);
  if (own?.role === 'former') {
    await db.updateTable('members').set({ role }).where('id', '=', own.id).execute();
    await touchClub(transaction, club_id);
  }
  if (own) return;
  await checkRoomFor(db, 'members', ['user_id', user.id], LIMITS.clubsPerUser);
  const name = unusedName(user.name, new Set(members.map((member) => nameKey(member.name))));
  await insertMembers(transaction, club_id, [
    { id: newId(), club_id, user_id: user.id, name, role, created_at: Date.now() },
  ]);
}

/** The id of the member with each name. Those whom the club lacks are added, with no account. */
export async function membersNamed(
  transaction: Transaction,
  club_id: string,
  names: readonly string[],
): Promise<string[]> {
  if (names.length === 0) return [];
  await lockRow(transaction, 'clubs', club_id);
  const known = new Map((await membersOf(transaction.db, club_id)).map((member) => [nameKey(member.name), member]));
  const added: MemberRow[] = [];
  const ids = names.map((name) => {
    const member = known.get(nameKey(name)) ?? {
      id: newId(),
      club_id,
      user_id: null,
      name,
      role: 'member',
      created_at: Date.now(),
    };
    if (!known.has(nameKey(name))) added.push(member);
    known.set(nameKey(name), member);
    return member.id;
  });
  await insertMembers(transaction, club_id, added);
  return ids;
}

/** The members that the change rewrites, in the order in which to write them. */
function changed(member: MemberRow, members: readonly MemberRow[], { name, role, account }: MemberChange): MemberRow[] {
  if (name !== undefined && members.some((other) => other !== member && nameKey(other.name) === nameKey(name)))
    throw apiError('name-taken', `the club has a ${quote(name)} already`, { name });
  const after = { ...member, name: name ?? member.name, role: role ?? member.role };
  if (account === undefined) {
    if (after.role === 'director' && after.user_id === null)
      throw apiError('needs-account', 'that member has no account');
    return [after];
  }
  const other = members.find(({ id }) => id === account);
  if (member.user_id !== null || !other?.user_id)
    throw apiError('bad-request', 'account: join a member with no account to one who has');
  return [
    { ...other, user_id: null, role: 'former' },
    { ...after, user_id: other.user_id, role: other.role },
  ];
}

/** Gives the club's id. */
export async function changeMember(
  transaction: Transaction,
  user: string,
  id: string,
  change: MemberChange,
): Promise<string> {
  const { db } = transaction;
  const { club_id, user_id } = await readRow(db, 'members', id);
  await lockRow(transaction, 'clubs', club_id);
  const isOwnAffair = user_id === user && change.account === undefined && (change.role ?? 'former') === 'former';
  if (!isOwnAffair) await asDirector(db, club_id, user);
  const members = await membersOf(db, club_id);
  const rows = members.flatMap((member) => (member.id === id ? changed(member, members, change) : []));
  const after = members.map((member) => rows.find((row) => row.id === member.id) ?? member);
  if (!after.some(({ role }) => role === 'director'))
    throw apiError('last-director', 'make someone else a director first');
  for (const row of rows) await db.updateTable('members').set(row).where('id', '=', row.id).execute();
  await touchClub(transaction, club_id);
  return club_id;
}
