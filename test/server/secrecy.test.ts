/**
 * Nothing that a viewer is sent may depend on what the viewer must not know. So each game is played twice, with another
 * seed and other letters on every tile that the viewer never sees, and the two transcripts must agree to the byte.
 */
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { hasWord } from '../../src/lexicon/lexicon.ts';
import { openLexicon } from '../../src/node/lexicon/open.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { describeOnBoth, eventually, rackOf } from '../support/online.ts';
import { actionIn, numbersFor, twinGames } from '../support/twin-games.ts';

const draws = vi.hoisted(() => []);
vi.mock('../../src/online/fair-bag.ts', async (original) => ({
  ...(await original()),
  bagRandom: () => () => draws.shift(),
}));

/** Plays the script in one world. Gives all that the viewer was sent, and what the seats were sent at the end. */
async function transcript(site, { seats, viewer: place, challenge }, { deal, steps, worlds }, letters) {
  const players = await site.guests(seats);
  const viewer = players[place] ?? (place % 2 ? await site.guest('Eve') : site.stranger());
  draws.push(...numbersFor(deal, letters));
  const game = await players[0].startGame(players.slice(1), { rules: { challenge } });
  const { id } = game;
  const [watching, home] = [await viewer.connect(), await viewer.connect()];
  await watching.watch(game);
  const replies = [];
  const ask = async (name, request) => {
    const { status, headers, text } = await viewer.send(name, request);
    replies.push(`${name} ${status} ${headers['content-length']} ${text}`);
  };

  // Changes in quick succession may reach a socket as one, so each is waited for.
  const change = async (seat, name, body) => {
    const { version } = await players[seat].call(name, { id, body });
    if (seat === place) replies.push(viewer.heard.findLast((text) => text.startsWith('{"id"')));
    await eventually(() => watching.game().version).toBe(version);
    if (place < seats) await eventually(() => home.all('summary').at(-1)?.game.version).toBe(version);
  };

  for (const [turn, step] of steps.entries()) {
    draws.push(...numbersFor(step, letters));
    if (!step.takeback) await change(step.seat, 'move', { turn, move: actionIn(step, letters) });
    else {
      await change(step.seat, 'takeback', { turn, action: 'ask' });
      for (const seat of players.keys())
        if (seat !== step.seat) await change(seat, 'takeback', { turn, action: 'agree' });
    }
    if (turn === 1) {
      // None of these may tell more than all know.
      const { mover, seats: now } = await players[0].see(game);
      const waiting = now.findIndex(({ left }, seat) => !left && seat !== mover);
      await change(waiting, 'nudge', {});
      await ask('ready', { id, body: {} });
      await ask('claim', { id, body: { turn: turn + 1, action: 'win' } });
      await ask('allowWord', { id, body: { turn: turn + 1, action: 'agree' } });
      await ask('markSeen', { id, body: { chat: 0, result: true } });
    }
    await ask('listGames', { query: { status: 'current' } });
    await ask('getGame', { id });
    await ask('getGcg', { id });
    // A guess at an exchange that is right in the first world, and a move that no rack allows.
    if (step.exchanged) await ask('move', { id, body: { turn, move: actionIn(step, worlds[0]) } });
    if (turn % 3 === 0) await ask('move', { id, body: { turn: turn + 1, move: '-QQZZ' } });
  }
  for (const name of ['listGames', 'exportMe', 'getChat', 'contacts', 'join', 'rematch', 'leave'])
    await ask(name, { id });
  await home.settle();
  expect(draws).toEqual([]);

  const events = [...watching.messages, ...home.messages].filter(
    (message) => message.type !== 'pulse' && !(message.game?.version <= game.version && message.type === 'summary'),
  );
  const texts = [...replies, ...events.map((message) => JSON.stringify(message))];
  const labels = [id, game.bag.hash, viewer.id, ...players.map((player) => player.id)].filter(Boolean);
  const neutral = (text) => text.replace(new RegExp(`${labels.join('|')}|\\d{13}`, 'g'), '*');
  const seen = await Promise.all(players.map(async (player) => (await player.see(game)).game.events));
  for (const { socket } of [watching, home]) socket.close();
  return { texts: texts.map(neutral), seats: neutral(JSON.stringify(seen)) };
}

describeOnBoth('until a game ends', (site) => {
  test('a request for a word tells the other player that word alone, and a spectator nothing', async () => {
    const lexicon = await openLexicon();
    const property = fc.asyncProperty(fc.nat(), fc.integer({ min: 2, max: 6 }), async (seed, length) => {
      const random = seededRandom(seed);
      const numbers = (count) => Array.from({ length: count }, random);
      const [shown, others] = [Array(length).fill(0.999), Array(7).fill(0.3)];
      const told = [];
      // The deals differ in the tiles that the asker keeps, and the play is laid on other squares.
      for (const column of [7, 8 - length]) {
        const [ann, bob] = await site.guests();
        draws.push(...shown, ...numbers(7 - length).map((number) => 0.5 + number / 3), ...others);
        const game = await ann.startGame([bob]);
        const tiles = rackOf(game).slice(-length);
        fc.pre(!hasWord(lexicon, tiles));
        const move = { kind: 'play', row: 7, column, direction: 'across', tiles };
        const asked = await ann.call('allowWord', { id: game.id, body: { turn: 0, action: 'ask', move } });
        const [player, spectator] = [await bob.see(game), await site.stranger().see(game)];
        expect(player.wordRequest.words).toEqual(asked.wordRequest.words);
        expect(JSON.stringify(spectator)).not.toContain(`"${asked.wordRequest.words[0]}"`);
        const labels = new RegExp(`${[game.id, game.bag.hash, ann.id, bob.id].join('|')}|\\d{13}`, 'g');
        told.push(JSON.stringify([player, spectator, await bob.call('listGames')]).replace(labels, '*'));
      }
      expect(told[1]).toBe(told[0]);
    });
    await fc.assert(property, { seed: 1, numRuns: 5 });
  });

  test(
    'no reply, event, export or error depends on hidden tiles or on the seed',
    { tags: site.kind === 'postgres' ? ['long'] : [] },
    async () => {
      const lexicon = await openLexicon();
      const plans = fc.record({
        seed: fc.nat(),
        seats: fc.integer({ min: 2, max: 4 }),
        viewer: fc.integer({ min: 0, max: 4 }),
        turns: fc.constantFrom(3, 8, 15, 45),
        challenge: fc.constantFrom('single', 'double', 'bonus'),
      });
      const kinds = new Set();
      let distinct = 0;
      const property = fc.asyncProperty(fc.noBias(plans), async (plan) => {
        const script = twinGames(plan, lexicon);
        const first = await transcript(site, plan, script, script.worlds[0]);
        const second = await transcript(site, plan, script, script.worlds[1]);
        expect(second.texts).toEqual(first.texts);
        if (second.seats !== first.seats) distinct++;
        for (const { kind } of JSON.parse(first.seats.replaceAll('*', '0'))[0]) kinds.add(kind);
        if (script.steps.some(({ takeback }) => takeback)) kinds.add('takeback');
      });
      await fc.assert(property, { seed: site.kind.length, numRuns: 10, endOnFailure: true });
      expect(distinct).toBeGreaterThan(7);
      expect([...kinds]).toEqual(expect.arrayContaining(['play', 'exchange', 'withdrawal', 'takeback']));
    },
  );
});
