/** Many timed games at once, each player on a socket, with moves arriving at random at a set rate. */
import { ok } from 'node:assert';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import type { GameReply } from '../../src/online/games.ts';
import type { ServerMessage } from '../../src/online/socket.ts';
import { seededRandom } from '../../src/rules/random.ts';
import type { Caller } from '../../test/support/online-client.ts';
import { topMove } from '../../test/support/top-move.ts';
import { type Env, inParallel, newPair, quantile, rounded, startInstance } from './common.ts';

export interface LiveOptions {
  readonly games: number;
  readonly rate: number;
  readonly seconds: number;
  /** Goes on to double the rate until the server falls behind. */
  readonly saturate: boolean;
}

/** From sending a move to its acknowledgement, and to its arrival on the opponent's socket. */
interface Timing {
  readonly replyMs: number;
  readonly deliveryMs: number;
}

type Position = Pick<GameReply, 'id' | 'turn' | 'mover' | 'over' | 'cgp'>;

const WARM_UP_MOVES = 1500;
const IDLE_MOVES = 500;
const SATURATION_SECONDS = 8;
/** The games are first played up to this many turns in, so that they are at every stage. */
const STAGGER_TURNS = 20;

/** Two players who start another game whenever one ends. */
class Table {
  private readonly players: readonly Caller[];
  private readonly sockets: readonly WebSocket[];
  private position: Position | undefined;

  static async open(url: string): Promise<Table> {
    const players = await newPair(url);
    const sockets = players.map((player) => player.socket());
    await Promise.all(sockets.map((socket) => once(socket, 'message')));
    const table = new Table(players, sockets);
    await table.deal();
    return table;
  }

  private constructor(players: readonly Caller[], sockets: readonly WebSocket[]) {
    this.players = players;
    this.sockets = sockets;
  }

  get openSockets(): number {
    return this.sockets.filter((socket) => socket.readyState === socket.OPEN).length;
  }

  async move(): Promise<Timing> {
    ok(this.position && this.position.mover !== null);
    const { id, turn, mover } = this.position;
    const move = await topMove(this.position);
    const delivered = this.next(1 - mover, id, turn + 1);
    const sent = performance.now();
    const { status, text } = await this.players[mover].send('move', { id, body: { turn, move } });
    const replyMs = performance.now() - sent;
    ok(status === 200, text);
    const deliveryMs = (await delivered) - sent;
    if (this.position.over) await this.deal();
    return { replyMs, deliveryMs };
  }

  close(): void {
    for (const socket of this.sockets) socket.terminate();
  }

  private async deal(): Promise<void> {
    const ended = this.position?.id;
    const { id } = await this.players[0].startGame([this.players[1]], { rules: { clock: {} } });
    const shown = this.next(0, id, 0);
    for (const socket of this.sockets) {
      if (ended) socket.send(JSON.stringify({ type: 'unwatch', game: ended }));
      socket.send(JSON.stringify({ type: 'watch', game: id }));
    }
    await shown;
  }

  /** Gives the time at which the seat's socket shows this turn. */
  private next(seat: number, id: string, turn: number): Promise<number> {
    return new Promise((resolve) => {
      const hear = (data: Buffer): void => {
        const at = performance.now();
        const message = JSON.parse(data.toString()) as ServerMessage;
        if (message.type !== 'game' || message.game.id !== id || message.game.turn !== turn) return;
        const { mover, over, cgp } = message.game;
        this.position = { id, turn, mover, over, cgp };
        this.sockets[seat].off('message', hear);
        resolve(at);
      };
      this.sockets[seat].on('message', hear);
    });
  }
}

function cpuMs(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

function peakMegabytes(pid: number): number {
  return Math.round((Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6);
}

function spread(timings: readonly Timing[], field: keyof Timing): { p50: number; p99: number; max: number } {
  const values = timings.map((timing) => timing[field]);
  return { p50: quantile(values, 0.5), p99: quantile(values, 0.99), max: quantile(values, 1) };
}

/** Moves are sent when they are due, whether or not earlier ones have been answered. */
async function drive(tables: readonly Table[], rate: number, seconds: number): Promise<Timing[]> {
  const random = seededRandom(rate);
  const free = [...tables];
  const moves: Promise<Timing>[] = [];
  const start = performance.now();
  const times = Array.from({ length: rate * seconds }, () => start + random() * seconds * 1000).sort((a, b) => a - b);
  for (const due of times) {
    if (due > performance.now()) await delay(due - performance.now());
    while (free.length === 0) await delay(1);
    const [table] = free.splice(0, 1);
    moves.push(table.move().finally(() => free.push(table)));
  }
  return Promise.all(moves);
}

export async function measureLive(env: Env, { games, rate, seconds, saturate }: LiveOptions): Promise<object> {
  const server = await startInstance(env);
  const tables = [await Table.open(server.url)];
  try {
    for (let move = 0; move < WARM_UP_MOVES; move++) await tables[0].move();
    const alone: Timing[] = [];
    while (alone.length < IDLE_MOVES) alone.push(await delay(10).then(() => tables[0].move()));
    const idle = { replyMs: spread(alone, 'replyMs'), deliveryMs: spread(alone, 'deliveryMs') };

    await inParallel(games - 1, 8, async (index) => {
      const table = await Table.open(server.url);
      tables.push(table);
      for (let turn = 0; turn < index % STAGGER_TURNS; turn++) await table.move();
    });

    const measure = async (offered: number, time: number) => {
      const [cpu, start] = [cpuMs(server.pid), performance.now()];
      const timings = await drive(tables, offered, time);
      const [replyMs, deliveryMs] = [spread(timings, 'replyMs'), spread(timings, 'deliveryMs')];
      return {
        offered,
        movesPerSecond: rounded((timings.length * 1000) / (performance.now() - start)),
        sockets: tables.reduce((sum, table) => sum + table.openSockets, 0),
        replyMs,
        deliveryMs,
        p99OverIdleMedian: [replyMs.p99 / idle.replyMs.p50, deliveryMs.p99 / idle.deliveryMs.p50].map(rounded),
        serverCpuMsPerMove: rounded((cpuMs(server.pid) - cpu) / timings.length),
        peakMegabytes: peakMegabytes(server.pid),
      };
    };
    const runs = [await measure(rate, seconds)];
    for (let last = runs[0]; saturate && last.movesPerSecond > 0.95 * last.offered;) {
      runs.push((last = await measure(2 * last.offered, SATURATION_SECONDS)));
    }
    ok(server.log() === '', server.log());
    return { games, idle, runs };
  } finally {
    for (const table of tables) table.close();
    await server.kill();
  }
}
