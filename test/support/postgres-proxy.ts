import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/**
 * Stands between a test and its PostgreSQL, on loopback. While `silent`, it accepts connections and passes nothing on,
 * and a connection that has lost bytes that way stays dead. `parameters` holds the names of all start-up parameters.
 */
export async function startProxy(databaseUrl) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  const proxy = { silent: false, parameters: new Set(), url: '' };
  const sockets = new Set();
  const server = createServer((client) => {
    const upstream = connect(port, '127.0.0.1');
    let dead = false;
    client.once('data', (startup) => {
      const fields = startup.subarray(8, -2).toString().split('\0');
      for (const name of fields.filter((field, index) => field && index % 2 === 0)) proxy.parameters.add(name);
    });
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(from);
      from.on('data', (bytes) => (dead ||= proxy.silent) || to.write(bytes));
      from.on('error', () => {}).on('close', () => to.destroy());
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  url.port = server.address().port;
  return Object.assign(proxy, { url: url.href });
}
