/** The page's one WebSocket. A `hello` follows every reconnection, and tells listeners to subscribe and load again. */
import ReconnectingWebSocket from 'partysocket/ws';
import { PULSE_MS, SOCKET_PATH } from '../../../online/limits.ts';
import type { ClientMessage, ServerMessage } from '../../../online/socket.ts';
import { appUrl } from '../../lib/base-url.ts';
import { observable } from '../../lib/observable.ts';
import { retryDelay, retryNow } from './http.ts';

const HELLO_TIMEOUT_MS = 10_000;
const PING_TIMEOUT_MS = 4000;
const IDLE_TIMEOUT_MS = 2 * PULSE_MS + PING_TIMEOUT_MS;

export const disconnected = observable(false);

const listeners = new Set<(message: ServerMessage) => void>();
let socket: ReconnectingWebSocket | undefined;
let watchdog: ReturnType<typeof setTimeout> | undefined;

export function listen(listener: (message: ServerMessage) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** With no connection the message is dropped. */
export function send(message: ClientMessage): void {
  socket?.send(JSON.stringify(message));
}

function emit(message: ServerMessage): void {
  for (const listener of Array.from(listeners)) listener(message);
}

/** A connection that a phone has slept through, or that has changed networks, can look open and be dead. */
function expectMessageWithin(ms: number): void {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => socket?.reconnect(), ms);
}

function onMessage(message: ServerMessage): void {
  expectMessageWithin(IDLE_TIMEOUT_MS);
  if (message.type === 'hello') {
    disconnected.set(false);
    send({ type: 'attention', visible: !document.hidden });
    retryNow();
  }
  emit(message);
}

function onClose(): void {
  clearTimeout(watchdog);
  disconnected.set(true);
  // So games still move, a few seconds late, behind a proxy that lets no socket through.
  emit({ type: 'refresh' });
}

export function connect(): void {
  disconnect();
  socket = new ReconnectingWebSocket(appUrl(SOCKET_PATH).replace(/^http/, 'ws'), undefined, {
    minReconnectionDelay: retryDelay(0),
    maxReconnectionDelay: retryDelay(Infinity),
    reconnectionDelayGrowFactor: 2,
    connectionTimeout: HELLO_TIMEOUT_MS,
    maxEnqueuedMessages: 0,
  });
  socket.onopen = () => expectMessageWithin(HELLO_TIMEOUT_MS);
  socket.onmessage = ({ data }: MessageEvent<string>) => onMessage(JSON.parse(data) as ServerMessage);
  socket.onclose = onClose;
}

export function disconnect(): void {
  clearTimeout(watchdog);
  if (!socket) return;
  socket.onclose = null;
  socket.close();
  socket = undefined;
}

/** The network may be back. Only a new socket can skip the rest of a back-off: `reconnect` waits it out. */
function resume(): void {
  retryNow();
  if (socket && socket.readyState >= WebSocket.CLOSING) connect();
}

addEventListener('online', resume);
addEventListener('offline', () => socket?.reconnect());
document.addEventListener('visibilitychange', () => {
  send({ type: 'attention', visible: !document.hidden });
  if (document.hidden) return;
  resume();
  if (socket?.readyState !== WebSocket.OPEN) return;
  send({ type: 'ping' });
  expectMessageWithin(PING_TIMEOUT_MS);
});
