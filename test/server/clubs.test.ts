import { expect, test } from 'vitest';
import { closeServer } from '../../src/server/accounts/registration.ts';
import { foundClub, scored, startTournament, tableOf } from '../support/clubs.ts';
import { describeOnBoth, eventually, passTime } from '../support/online.ts';

const ladder = ({ members }) => members.map(({ name, wins, losses }) => `${name} ${wins}-${losses}`);
const DAY_MS = 86_400_000;

describeOnBoth('a club', (site) => {
  test('is joined by its link, even on a closed server, and always keeps a director', async () => {
    const own = await site.start();
    const [ann, bob] = await own.guests();
    const { id, invite } = await ann.call('createClub', { body: { name: 'Tile Club', key: 'once' } });
    expect((await ann.call('createClub', { body: { name: 'Tile Club', key: 'once' } })).id).toBe(id);
    expect(await bob.call('getClub', { id })).toMatchObject({ you: null, invite: null });
    await own.query(closeServer);
    expect(await own.stranger().refused('getClub', { id })).toBe('403 server-closed');
    const other = await own.stranger().become('ann', invite);
    const { you, members } = await other.call('joinClub', { id, body: { invite } });
    expect(members.map(({ name, role }) => `${name} ${role}`)).toEqual(['Ann director', 'ann (2) member']);
    expect(await other.refused('changeMember', { id: you, body: { role: 'director' } })).toBe('403 not-a-director');
    expect(await other.refused('changeMember', { id: you, body: { name: 'ANN' } })).toBe('409 name-taken');
    expect(await ann.refused('changeMember', { id: members[0].id, body: { role: 'former' } })).toBe(
      '409 last-director',
    );
    await ann.call('changeClub', { id, body: { newInvite: true } });
    expect(await bob.refused('joinClub', { id, body: { invite } })).toBe('403 bad-club-invite');

    expect((await ann.call('exportMe')).clubs).toMatchObject([{ club: 'Tile Club', role: 'director' }]);
    await ann.call('deleteMe');
    expect((await other.call('getClub', { id })).members).toMatchObject([
      { name: '', role: 'former' },
      { role: 'director' },
    ]);
    await other.call('deleteClub', { id, body: { name: 'Tile Club' } });
    expect(await other.call('listClubs')).toEqual({ clubs: [] });
  });

  test('rates its tournaments, its rated games and what a director adds, and follows a correction', async () => {
    const [ann, bob, cy] = await site.guests(3);
    const club = await foundClub([ann, bob]);
    const socket = await site.stranger().connect();
    socket.follow('club', club);
    const night = await startTournament(ann, club, ['Cyril', ann]);
    const [game] = await night.pair(1);
    await night.act(scored(game, 400, 300));
    expect(ladder(await ann.call('getClub', club))).toEqual(['Cyril 1-0', 'Ann 0-1', 'Bob 0-0']);
    await night.act({ ...scored(game, 300, 400), replaces: { scores: [400, 300] } });
    const rated = await ann.call('createGame', { body: { opponents: [{ user: bob.id }], rated: true } });
    await bob.move(await bob.call('join', rated), 'resign');
    const added = await ann.call('addClubResult', {
      id: club.id,
      body: { players: [bob.member, ann.member], scores: [410, 400] },
    });
    expect(ladder(added)).toEqual(['Bob 1-1', 'Ann 2-1', 'Cyril 0-1']);
    expect((await bob.call('memberRecords', { id: ann.member })).records).toContainEqual({
      opponent: bob.member,
      wins: 1,
      losses: 1,
      ties: 0,
      spread: 40,
    });
    await ann.call(
      'deleteClubResult',
      added.results.find(({ scores }) => scores[0] === 410),
    );

    const { you } = await cy.call('joinClub', { id: club.id, body: { invite: club.invite } });
    const linked = await ann.call('changeMember', { id: game.players[0], body: { account: you } });
    expect(linked.members.find(({ user }) => user === cy.id)).toMatchObject({ name: 'Cyril', losses: 1 });
    expect(linked.members[0]).toMatchObject({ name: 'Ann', wins: 2, losses: 0, rating: { games: 2 } });
    expect(linked.events).toMatchObject([{ kind: 'tournament', name: 'Club night', status: 'finished' }]);
    await eventually(() => socket.all('changed').at(-1)?.version).toBe(linked.version);
  });

  test('runs a league by itself, with promotion and relegation, and drops whoever never came', async () => {
    const own = await site.start();
    const players = [];
    for (const name of 'ABCDEF') players.push(await own.guest(name));
    const [ann] = players;
    const club = await foundClub(players);
    const { id } = await ann.call('createLeague', {
      id: club.id,
      body: { name: 'Winter', divisionSize: 3, promoted: 1, seasonDays: 1 },
    });
    for (const player of players) await player.call('enterLeague', { id, body: { entered: true } });
    expect(await players[1].refused('changeLeague', { id, body: { nextAt: 0 } })).toBe('403 not-a-director');
    for (const _ of ['tap', 'tap']) await ann.call('changeLeague', { id, body: { nextAt: 0, seasons: 0 } });
    const seasons = async () => (await ann.call('getLeague', { id })).seasons;
    const season = async (at) => ann.call('getTournament', { id: (await seasons()).at(at).tournament });
    const first = await season(0);
    expect(first.league.season).toBe(1);
    const names = first.divisions.map(({ players }) => players.map(({ name }) => name).sort());
    const ghost = names[1][2];
    for (const gameId of Object.values(first.games)) {
      const game = await ann.see({ id: gameId });
      const seated = game.seats.map(({ user }) => players.find((player) => player.id === user));
      const loser = game.seats[0].name > game.seats[1].name ? 0 : 1;
      if (game.seats[loser].name !== ghost) for (const player of seated) await player.move(game, '-');
      await seated[loser].move(game, 'resign');
    }
    passTime(DAY_MS);
    await eventually(async () => (await seasons()).length).toBe(2);
    const [[a, b, c], [d, e]] = names;
    expect(tableOf(await season(1))).toEqual([`${a} 2 100`, `${b} 1 0`, `${c} 0 -100`]);
    const second = await season(0);
    expect(second.divisions.map(({ players }) => players.map(({ name }) => name))).toEqual([
      [a, b, d],
      [c, e],
    ]);

    // A game that the season's end overtakes is lost by someone who has not moved.
    passTime(DAY_MS);
    await eventually(async () => (await seasons()).length).toBe(3);
    expect((await season(1)).divisions[1].rounds[0].pairings[0].result.absent).toHaveLength(1);
    expect((await ann.see({ id: Object.values(second.games)[0] })).cancellation.reason).toBe('called-off');
  });
});
