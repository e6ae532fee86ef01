/** Web push, from the page's side. push.sw.ts shows what arrives. */
import { InputError } from '../../../rules/errors.ts';
import { observable } from '../../lib/observable.ts';
import { preferences } from '../../lib/preferences.ts';
import { call } from './http.ts';

/** `insecure` is plain HTTP, where no browser allows it. */
export type PushState = 'unknown' | 'insecure' | 'unsupported' | 'blocked' | 'off' | 'on';

export const pushState = observable<PushState>('unknown');

/** The service worker first fetches the whole app, which takes a while on a first visit. */
const WORKER_WAIT_MS = 120_000;

function unavailableReason(): PushState | undefined {
  if (!isSecureContext) return 'insecure';
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) return 'unsupported';
  return Notification.permission === 'denied' ? 'blocked' : undefined;
}

async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  return unavailableReason() ? undefined : navigator.serviceWorker.getRegistration().catch(() => undefined);
}

async function currentSubscription(): Promise<PushSubscription | null | undefined> {
  return (await registration())?.pushManager.getSubscription().catch(() => undefined);
}

async function subscribe({ pushManager }: ServiceWorkerRegistration, key: string): Promise<void> {
  const bytes = Uint8Array.from(atob(key.replaceAll('-', '+').replaceAll('_', '/')), (each) => each.charCodeAt(0));
  const old = await pushManager.getSubscription();
  const oldKey = old?.options.applicationServerKey;
  if (oldKey && new Uint8Array(oldKey).join() !== bytes.join()) await old.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  await call('subscribe', { body: { endpoint, keys: { p256dh, auth }, language: preferences.get().language } });
}

/** Reads the subscription and sends it to the server again: the address, the language or the user may have changed. */
export async function syncPush(key: string): Promise<void> {
  const subscribed = await currentSubscription();
  pushState.set(unavailableReason() ?? (subscribed ? 'on' : 'off'));
  // The next visit tries again.
  if (subscribed) await subscribe(await navigator.serviceWorker.ready, key).catch(() => undefined);
}

/** Must follow straight from a tap, or the browser will not ask. */
export async function turnPushOn(key: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') return pushState.set(unavailableReason() ?? 'off');
  try {
    const timeout = new Promise<never>((_, reject) => setTimeout(reject, WORKER_WAIT_MS));
    await subscribe(await Promise.race([navigator.serviceWorker.ready, timeout]), key);
    pushState.set('on');
  } catch (error) {
    await dropSubscription();
    throw error instanceof InputError ? error : new InputError('push-failed', 'the browser could not subscribe');
  }
}

/** Enough by itself on signing out, since the server forgets a subscription along with its session. */
export async function dropSubscription(): Promise<void> {
  await (await currentSubscription())?.unsubscribe().catch(() => undefined);
  pushState.set(unavailableReason() ?? 'off');
}

export async function turnPushOff(): Promise<void> {
  await call('unsubscribe');
  await dropSubscription();
}

export async function clearNotifications(game: string): Promise<void> {
  const shown = await (await registration())?.getNotifications({ tag: game }).catch(() => undefined);
  for (const notification of shown ?? []) notification.close();
}
