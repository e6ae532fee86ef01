/** What passes between the page and the Worker. */
import { expose, type TransferHandler, transferHandlers, wrap } from 'comlink';
import type { Reply } from '../../rules/reply.ts';

export interface WorkerApi {
  start(root: string, callPage: CallPage): void;
  ping(): void;
  /** An input error comes back in the reply. Anything that is thrown means that the Worker is broken. */
  call(service: string, method: string, ...args: unknown[]): Promise<Reply>;
}

/** Where the words of a list are. `key` changes whenever they do. */
export interface LexiconSource {
  readonly key: string;
  /** From the app's root. An imported list has none: the page has its bytes. */
  readonly path?: string;
}

/** Storage belongs to the page, which alone can keep an imported list when the browser will not. */
export interface PageApi {
  locate(name: string): Promise<LexiconSource>;
  importedBytes(name: string): Promise<Uint8Array>;
}

export type CallPage = (method: keyof PageApi, name: string) => Promise<Reply>;

const callbacks: TransferHandler<object, MessagePort> = {
  canHandle: (value) => typeof value === 'function',
  serialize(callback) {
    const { port1, port2 } = new MessageChannel();
    expose(callback, port1);
    return [port2, [port2]];
  },
  deserialize: (port) => wrap(port),
};

const signals: TransferHandler<AbortSignal, { aborted: boolean; port: MessagePort }> = {
  canHandle: (value) => value instanceof AbortSignal,
  serialize(signal) {
    const { port1, port2 } = new MessageChannel();
    signal.addEventListener('abort', () => port1.postMessage(null), { once: true });
    return [{ aborted: signal.aborted, port: port2 }, [port2]];
  },
  deserialize({ aborted, port }) {
    const controller = new AbortController();
    port.onmessage = () => controller.abort();
    if (aborted) controller.abort();
    return controller.signal;
  },
};

/** Lets a function or an `AbortSignal` be an argument of a call. Both sides must do this first. */
export function registerTransferHandlers(): void {
  transferHandlers.set('callback', callbacks).set('signal', signals);
}
