import type { Game } from '../../../rules/game.ts';
import { observable } from '../../lib/observable.ts';
import { call, retry } from '../../online/api/http.ts';
import { omit } from '../model/replay.ts';

/** A rack changes the game with each letter typed, and one request serves several. */
const GATHER_MS = 300;

interface Progress {
  readonly status: 'live' | 'sending' | 'delayed' | 'refused';
  readonly error?: unknown;
}

/** Sends the latest version of a game until the server has it, even after the board has been left. */
class Publisher {
  readonly progress = observable<Progress>({ status: 'sending' });
  private readonly id: string;
  private unsent?: Game;
  private running = false;
  private number?: number;

  constructor(id: string) {
    this.id = id;
  }

  publish(game: Game): void {
    this.unsent = game;
    if (!this.running) void this.run();
  }

  private async run(): Promise<void> {
    this.running = true;
    this.progress.set({ status: 'sending' });
    try {
      while (this.unsent) {
        await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
        await retry(
          () => this.send(),
          () => this.progress.set({ status: 'delayed' }),
        );
      }
      this.progress.set({ status: 'live' });
    } catch (error) {
      this.progress.set({ status: 'refused', error });
    }
    this.running = false;
  }

  private async send(): Promise<void> {
    const { id } = this;
    this.number ??= (await call('getLatestBroadcast', { id })).number;
    const game = this.unsent;
    if (!game) return;
    // Each attempt has its own number, since one that seemed to fail may have arrived with an older game.
    const number = ++this.number;
    const events = game.events.map((event) => omit(event, 'notes'));
    this.number = (await call('publishGame', { id, body: { number, game: { ...game, events } } })).number;
    if (this.number === number && this.unsent === game) this.unsent = undefined;
  }
}

const publishers = new Map<string, Publisher>();

export function publisherOf(broadcast: string): Publisher {
  const publisher = publishers.get(broadcast) ?? new Publisher(broadcast);
  publishers.set(broadcast, publisher);
  return publisher;
}
