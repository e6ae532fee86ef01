/** Clubs and tournaments through the API. */
import { standingsOf } from '../../src/tournament/standings.ts';

/** A club that the first of the players directs and the others have joined. Each gets their id in it as `member`. */
export async function foundClub([director, ...others]) {
  const { id, invite, you } = await director.call('createClub', { body: { name: 'Tile Club' } });
  director.member = you;
  for (const other of others) other.member = (await other.call('joinClub', { id, body: { invite } })).you;
  return { id, invite };
}

/** A tournament of one division, with these names and members entered, the first as top seed. */
export async function startTournament(director, club, entrants, body = {}) {
  const { id, divisions } = await director.call('createTournament', {
    id: club.id,
    body: { name: 'Club night', ...body },
  });
  const division = divisions[0].id;
  const act = (request, by = director) => by.call('direct', { id, body: { division, ...request } });
  const refused = (request, by = director) => by.refused('direct', { id, body: { division, ...request } });
  const see = (by = director) => by.call('getTournament', { id });
  const players = entrants.map((each, at) => ({
    ...(typeof each === 'string' ? { name: each } : { member: each.member }),
    rating: 2000 - at,
  }));
  if (players.length > 0) await act({ kind: 'enter', players });
  return {
    id,
    division,
    act,
    refused,
    see,
    pair: async (round) => (await act({ kind: 'pair', round })).divisions[0].rounds[round - 1].pairings,
  };
}

export const tableOf = ({ divisions }, at = 0) =>
  standingsOf(divisions[at]).map(({ player, wins, spread }) => `${player.name} ${wins} ${spread}`);

export const scored = ({ id }, ...scores) => ({ kind: 'result', pairing: id, result: { scores } });
