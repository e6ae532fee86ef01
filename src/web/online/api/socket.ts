/** The page's one WebSocket. Whoever listens takes each `hello` as the sign to ask again for all that it follows. */
import { PULSE_MS, SOCKET_PATH } from '../../../online/limits.ts';
import type { ClientMessage, ServerMessage } from '../../../online/socket.ts';
import { appUrl } from '../../lib/base-url.ts';
import { observable } from '../../lib/observable.ts';
import { backOff, retryNow } from './back-off.ts';

const GREETING_MS = 10_000;
const PING_MS = 4000;
const SILENCE_MS = 2 * PULSE_MS + PING_MS;

export const disconnected = observable(false);

const listeners = new Set<(message: ServerMessage) => void>();
let socket: WebSocket | undefined;
let watchdog: ReturnType<typeof setTimeout> | undefined;
let cancelRetry: (() => void) | undefined;
let failures = 0;

export function listen(listener: (message: ServerMessage) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** With no connection the message is dropped. */
export function send(message: ClientMessage): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function tell(message: ServerMessage): void {
  for (const listener of Array.from(listeners)) listener(message);
}

/** A connection that a phone has slept through, or that has changed networks, can look open and be dead. */
function expectWordWithin(ms: number): void {
  clearTimeout(watchdog);
  watchdog = setTimeout(reconnectLater, ms);
}

export function hangUp(): void {
  clearTimeout(watchdog);
  cancelRetry?.();
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}

function reconnectLater(): void {
  hangUp();
  cancelRetry = backOff(failures++, connect);
  disconnected.set(true);
  // So games still move, a few seconds late, behind a proxy that lets no socket through.
  tell({ type: 'refresh' });
}

function receive(message: ServerMessage): void {
  expectWordWithin(SILENCE_MS);
  if (message.type === 'hello') {
    disconnected.set(false);
    send({ type: 'attention', visible: !document.hidden });
    retryNow();
  } else if (message.type !== 'error') {
    failures = 0;
  }
  tell(message);
}

export function connect(): void {
  hangUp();
  socket = new WebSocket(appUrl(SOCKET_PATH).replace(/^http/, 'ws'));
  socket.onmessage = ({ data }: MessageEvent<string>) => receive(JSON.parse(data) as ServerMessage);
  socket.onclose = reconnectLater;
  expectWordWithin(GREETING_MS);
}

addEventListener('offline', () => socket && reconnectLater());
document.addEventListener('visibilitychange', () => {
  if (socket?.readyState !== WebSocket.OPEN) return;
  send({ type: 'attention', visible: !document.hidden });
  if (document.hidden) return;
  send({ type: 'ping' });
  expectWordWithin(PING_MS);
});
