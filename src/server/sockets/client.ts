/** One open socket: who is on it, what it watches, and the limits on what it may send and leave unread. */
import type { WebSocket } from 'ws';
import { LIMITS } from '../../online/limits.ts';
import type { ServerMessage } from '../../online/socket.ts';

export interface Watch {
  readonly invite: string | undefined;
  /** Of the game as last sent, so that no change is told twice or out of order. */
  version: number;
  /** Whether the socket has been sent the chat so far, as a player's is. */
  chatting: boolean;
}

export interface Identity {
  readonly user: string;
  readonly tokenHash: string;
}

const POLICY_VIOLATION = 1008;

export class Client {
  readonly socket: WebSocket;
  readonly watches = new Map<string, Watch>();
  identity: Identity | undefined;
  visible = true;
  private answeredPing = true;
  private minuteStarted = 0;
  private received = 0;

  constructor(socket: WebSocket) {
    this.socket = socket;
    socket.on('pong', () => (this.answeredPing = true));
  }

  get user(): string | undefined {
    return this.identity?.user;
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** A reader that has fallen behind is dropped. It loses nothing: watching again sends it the whole game. */
  send(message: ServerMessage): void {
    this.sendText(JSON.stringify(message));
  }

  sendText(text: string | Buffer): void {
    if (!this.isOpen) return;
    if (this.socket.bufferedAmount > LIMITS.socketBacklogBytes) this.socket.terminate();
    else this.socket.send(text, { binary: false });
  }

  /** Says why, and closes. */
  closeWith(error: string, message: string): void {
    this.send({ type: 'error', error, message });
    this.socket.close(POLICY_VIOLATION, error);
  }

  /** Counts a frame that came in, and says whether to heed it. */
  withinRate(perMinute: number): boolean {
    const now = Date.now();
    if (now - this.minuteStarted >= 60_000) [this.minuteStarted, this.received] = [now, 0];
    if (++this.received > 2 * perMinute) this.socket.terminate();
    else if (this.received > perMinute)
      this.closeWith('too-many-requests', `send at most ${perMinute} messages a minute`);
    return this.isOpen;
  }

  /** A page cannot see a ping, so it is sent a pulse too. */
  pulse(): void {
    if (!this.answeredPing) return this.socket.terminate();
    this.answeredPing = false;
    this.socket.ping();
    this.send({ type: 'pulse', now: Date.now() });
  }
}
