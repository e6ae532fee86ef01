/** Web push: devices' subscriptions, and the sending of the pushes that are due. */
import { ECDH } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { PushMessage, PushSubscriptionBody } from '../../online/accounts.ts';
import { InputError } from '../../rules/errors.ts';
import { BackgroundJob } from '../background-job.ts';
import { type Database, errorCode } from '../db/database.ts';
import { readOrCreateSetting } from '../db/settings.ts';
import type { Tables } from '../db/tables.ts';
import { seatOf } from '../store/room.ts';
import type { RoomStore } from '../store/room-store.ts';
import { apiError } from '../api-error.ts';
import { pushFor } from '../store/push-queue.ts';
import { PushSender, type PushSenderOptions } from './sender.ts';
import { pushLanguage, pushMessage } from './messages.ts';

const INTERVAL_MS = 500;
const RETRY_MS = 60_000;
const ATTEMPTS = 4;
const CONCURRENCY = 50;
const TTL_SECONDS = 24 * 3600;

export interface PushOptions extends PushSenderOptions {
  /** Where a push service can reach the operator: a `mailto:` or `https:` address. */
  readonly contact?: string;
}

function checkKeys({ p256dh, auth }: PushSubscriptionBody['keys']): void {
  try {
    const point = Buffer.from(p256dh, 'base64url');
    ECDH.convertKey(point, 'prime256v1');
    if (point.length === 65 && Buffer.from(auth, 'base64url').length === 16) return;
  } catch {
    // It is no point on the curve.
  }
  throw apiError('bad-request', 'keys: p256dh must be a P-256 public key and auth 16 bytes, both in base64url');
}

/** The server's keys are made once and kept in the database, since every subscription depends on them. */
export async function loadPushKeys(database: Database): Promise<VapidKeys> {
  return JSON.parse(await readOrCreateSetting(database, 'push-keys', JSON.stringify(generateVAPIDKeys()))) as VapidKeys;
}

function causeOf(answer: number | Error): string {
  if (answer instanceof InputError) return 'that address is not allowed';
  if (answer instanceof Error) return answer.message || errorCode(answer);
  const advice =
    answer === 401 || answer === 403 ? ", so check this computer's clock and set an https --public-url" : '';
  return `the service answered ${answer}${advice}`;
}

export class PushNotifier {
  readonly publicKey: string;
  private readonly rooms: RoomStore;
  private readonly vapid: VapidKeys & { subject: string };
  private readonly sender: PushSender;
  private readonly job: BackgroundJob;
  private readonly report: (error: unknown) => void;
  private readonly sending = new Set<Promise<void>>();
  private readonly stopping = new AbortController();

  constructor(rooms: RoomStore, keys: VapidKeys, options: PushOptions, report: (error: unknown) => void) {
    this.publicKey = keys.publicKey;
    this.rooms = rooms;
    this.vapid = { ...keys, subject: options.contact ?? 'mailto:rackful@example.com' };
    this.sender = new PushSender(options);
    this.report = report;
    this.job = new BackgroundJob(INTERVAL_MS, () => this.sendDue(), report);
    setMaxListeners(0, this.stopping.signal);
  }

  /** A browser keeps its address when someone else signs in on it, so the address leaves any earlier session. */
  async subscribe(token_hash: string, { keys, ...subscription }: PushSubscriptionBody): Promise<void> {
    const endpoint = await this.sender.accept(subscription.endpoint);
    checkKeys(keys);
    const [p256dh, auth] = [keys.p256dh, keys.auth].map((key) => Buffer.from(key, 'base64url').toString('base64url'));
    const row = { endpoint, p256dh, auth, language: pushLanguage(subscription.language) };
    await this.rooms.database.write(async ({ db }) => {
      await db.deleteFrom('subscriptions').where('endpoint', '=', endpoint).execute();
      await db
        .insertInto('subscriptions')
        .values({ token_hash, ...row })
        .onConflict((conflict) => conflict.column('token_hash').doUpdateSet(row))
        .execute();
    });
  }

  async unsubscribe(tokenHash: string): Promise<void> {
    await this.rooms.database.write(({ db }) =>
      db.deleteFrom('subscriptions').where('token_hash', '=', tokenHash).execute(),
    );
  }

  async stop(): Promise<void> {
    await this.job.stop();
    this.stopping.abort();
    await Promise.all(this.sending);
  }

  /** Putting a push off until its next attempt is also how one instance claims it. */
  private async sendDue(): Promise<void> {
    const { db } = this.rooms.database;
    const due = db.selectFrom('alerts').selectAll().where('due_at', '<=', Date.now()).orderBy('due_at');
    for (const { game_id, user_id, due_at, attempts } of await due.limit(CONCURRENCY - this.sending.size).execute()) {
      const alert = await this.rooms.database.write(({ db }) =>
        db
          .updateTable('alerts')
          .set({ due_at: Date.now() + RETRY_MS * 2 ** Math.min(attempts, ATTEMPTS), attempts: attempts + 1 })
          .where((where) => where.and({ game_id, user_id, due_at }))
          .returningAll()
          .executeTakeFirst(),
      );
      if (!alert) continue;
      const sending: Promise<void> = this.send(alert)
        .catch(this.report)
        .finally(() => this.sending.delete(sending));
      this.sending.add(sending);
    }
  }

  private async send({ game_id, user_id, kind, due_at, attempts }: Tables['alerts']): Promise<void> {
    const { db } = this.rooms.database;
    const [room] = await this.rooms.reader.headers(db, [game_id]);
    const seat = room && seatOf(room, user_id);
    if (seat !== undefined && pushFor(room, seat) === kind) {
      const devices = await db
        .selectFrom('subscriptions')
        .innerJoin('sessions', 'sessions.token_hash', 'subscriptions.token_hash')
        .selectAll('subscriptions')
        .where('user_id', '=', user_id)
        .execute();
      const posts = devices.map((device) => this.post(device, pushMessage(room, kind, seat, device.language)));
      const outcomes = await Promise.all(posts);
      if (!outcomes.includes('taken') && outcomes.includes('failed') && attempts < ATTEMPTS) return;
    }
    await this.rooms.database.write(({ db }) =>
      db
        .deleteFrom('alerts')
        .where((where) => where.and({ game_id, user_id, due_at }))
        .execute(),
    );
  }

  private async post(device: Tables['subscriptions'], message: PushMessage): Promise<'taken' | 'failed' | 'gone'> {
    const { endpoint, p256dh, auth } = device;
    // With one topic for a game, a phone that has been off gets only the latest word of it.
    const options = { vapidDetails: this.vapid, TTL: TTL_SECONDS, topic: message.game, urgency: 'high' as const };
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(message),
      options,
    );
    const answer = await this.sender.post(endpoint, headers, body, this.stopping.signal).catch((error: Error) => error);
    if (typeof answer === 'number' && answer >= 200 && answer < 300) return 'taken';
    const gone = answer instanceof InputError || answer === 404 || answer === 410;
    // The rest of the address is the device's secret.
    this.report(
      `a push to ${new URL(endpoint).origin} failed: ${causeOf(answer)}${gone ? '; the device is unsubscribed' : ''}`,
    );
    if (!gone) return 'failed';
    await this.rooms.database.write(({ db }) =>
      db.deleteFrom('subscriptions').where('endpoint', '=', endpoint).execute(),
    );
    return 'gone';
  }
}
