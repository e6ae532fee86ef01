import { expect, test } from 'vitest';
import { after, dealt } from '../support/games.ts';
import { describeOnBoth, eventually, passTime } from '../support/online.ts';

const start = dealt('AEINRST/ABCDEFG');
const [typo, corrected] = ['8D RETINA', '8D RETAINS'].map((move) => JSON.parse(JSON.stringify(after(start, [move]))));

describeOnBoth('a broadcast', (site) => {
  test('reaches anyone with its address, corrections too, and only its owner can send to it', async () => {
    const [ann, bob] = await site.guests();
    const { id } = await ann.call('createBroadcast', { body: { title: 'Final' } });
    const watcher = await site.stranger().connect();
    watcher.follow('broadcast', { id });
    const shown = () => watcher.all('broadcast').at(-1)?.broadcast.game;
    await eventually(shown).toBe(null);
    const publish = (number, game) => ({ id, body: { number, game } });
    await ann.call('publishGame', publish(1, typo));
    await eventually(shown).toEqual(typo);
    await ann.call('publishGame', publish(3, corrected));
    expect(await ann.call('publishGame', publish(2, typo))).toEqual({ number: 3 });
    await eventually(shown).toEqual(corrected);
    expect(await bob.refused('publishGame', publish(4, typo))).toBe('403 not-the-host');
    expect(await ann.refused('publishGame', publish(4, { ...typo, events: [{ kind: 'play' }] }))).toBe(
      '422 damaged-game',
    );
    expect((await ann.call('exportMe')).broadcasts).toEqual([{ id, title: 'Final', game: corrected }]);
    await ann.call('deleteBroadcast', { id });
    await eventually(() => watcher.all('error')).toMatchObject([{ id, error: 'no-such-event' }]);
  });

  test('keeps each change from everyone else for its delay', async () => {
    const [ann, bob] = await site.guests();
    const { id } = await ann.call('createBroadcast', { body: { title: 'Final', delayMs: 600_000 } });
    await ann.call('publishGame', { id, body: { number: 1, game: typo } });
    passTime(400_000);
    await ann.call('publishGame', { id, body: { number: 2, game: corrected } });
    expect((await bob.call('getBroadcast', { id })).game).toBe(null);
    expect(await bob.refused('getLatestBroadcast', { id })).toBe('403 not-the-host');
    expect((await ann.call('getLatestBroadcast', { id })).game).toEqual(corrected);
    passTime(400_000);
    expect((await bob.call('getBroadcast', { id })).game).toEqual(typo);
    passTime(199_000);
    const watcher = await bob.connect();
    watcher.follow('broadcast', { id });
    await eventually(() => watcher.all('broadcast').at(-1)?.broadcast.game).toEqual(corrected);
  });
});
