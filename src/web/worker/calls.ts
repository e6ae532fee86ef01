import i18next from 'i18next';
import { InputError } from '../../rules/errors.ts';
import { inForeground } from '../app/quiet.ts';
import { toast } from '../ui/toast.tsx';
import { Connection } from './connection.ts';
import { pageApi } from './lexicon-list.ts';
import { type Reply, replyTo, valueOf } from './protocol.ts';

type Calls<Service> = {
  readonly [Name in keyof Service]: Service[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** Seconds that a first Worker may work in silence. One that replaces it gets longer, in case it was only slow. */
const BUSY_PATIENCE = { first: 30, later: 180 };

let connection: Connection | undefined;

function connect(): Connection {
  if (connection && !connection.failure) return connection;
  if (connection) {
    console.warn('Restarting the Worker:', connection.failure);
    toast(i18next.t('worker:restarted'), { tone: 'warning' });
  }
  const patience = connection ? BUSY_PATIENCE.later : BUSY_PATIENCE.first;
  return (connection = new Connection((method, name) => replyTo(() => pageApi[method](name)), patience));
}

async function call(service: string, method: string, args: readonly unknown[]): Promise<unknown> {
  const attempt = async (): Promise<Reply> => inForeground(connect().call(service, method, args));
  const reply = await attempt()
    .catch(attempt)
    .catch(() => {
      throw new InputError('worker-failed', 'the word engine has stopped: try again, or reload. No game is lost');
    });
  return valueOf(reply);
}

/**
 * The functions of `FOLDER/NAME.service.ts`, to be run in the Worker. Arguments are plain data, or a function to call
 * back, or an `AbortSignal`. If the Worker dies a call is made again in a new one, so it must be safe to repeat.
 */
export function workerService<Service>(name: string): Calls<Service> {
  const handler: ProxyHandler<object> = {
    get:
      (_target, method: string) =>
      (...args: unknown[]) =>
        call(name, method, args),
  };
  return new Proxy({}, handler) as Calls<Service>;
}
