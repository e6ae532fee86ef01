/** A process of sockets that follow one feed, so that reading them does not hold up the requests that are being timed. */
import { once } from 'node:events';
import { Caller } from '../../test/support/online-client.ts';
import { inParallel } from './common.ts';

const [url, feed, id, count] = process.argv.slice(2);
/** For each message in turn, how many sockets have had it and when the last of them did. */
const arrivals: { sockets: number; at: number }[] = [];

await inParallel(Number(count), 8, async () => {
  const socket = new Caller(url).socket();
  await once(socket, 'message');
  socket.send(JSON.stringify({ type: 'follow', feed, id }));
  await once(socket, 'message');
  let heard = 0;
  socket.on('message', (data: Buffer) => {
    if (data.includes('"pulse"')) return;
    arrivals[heard] = { sockets: (arrivals[heard]?.sockets ?? 0) + 1, at: Date.now() };
    heard++;
  });
});
process.send?.('ready');
process.on('message', () => process.send?.(arrivals));
process.on('disconnect', () => process.exit());
