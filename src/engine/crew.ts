import type { Engine } from './engine.ts';
import { Workshop } from './workshop.ts';

/** A workshop as it is seen from another thread. */
export type Hand<Jobs = Workshop> = {
  readonly [Name in keyof Jobs]: Jobs[Name] extends (...job: infer Job) => infer Result
    ? (...job: Job) => Promise<Awaited<Result>>
    : never;
};

/** One hand for each thread, all with the same lexicon and leaves. */
export type Crew<Jobs = Workshop> = readonly Hand<Jobs>[];

/** A hand that sends each job, by name, through `call`. */
export function handCalling<Jobs>(call: (name: keyof Jobs, job: unknown) => Promise<unknown>): Hand<Jobs> {
  // With a `then` it would be taken for a promise.
  const get = (_: object, name: string | symbol): unknown =>
    name === 'then' ? undefined : (job: unknown) => call(name as keyof Jobs, job);
  return new Proxy({}, { get }) as Hand<Jobs>;
}

/** Lets timers and messages in. A zero timeout would cost milliseconds, and far more in a hidden tab. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function') return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

export function doJob<Jobs>(workshop: Jobs, name: keyof Jobs, job: unknown): unknown {
  return (workshop[name] as (job: unknown) => unknown).call(workshop, job);
}

/** A hand that works on this thread, and lets other work in between its jobs. */
export function localHand<Jobs>(workshop: Jobs): Hand<Jobs> {
  return handCalling<Jobs>(async (name, job) => {
    await nextTurn();
    return doJob(workshop, name, job);
  });
}

const ownCrews = new WeakMap<Engine, Crew>();

/** A crew of one hand, on this thread. */
export function ownCrew(engine: Engine): Crew {
  const crew = ownCrews.get(engine) ?? [localHand(new Workshop(engine))];
  ownCrews.set(engine, crew);
  return crew;
}

/** Gives each item to the next free hand. After a failure no more are given out, and it is thrown once the rest are in. */
export async function shareOut<Member, Item>(
  crew: readonly Member[],
  items: Iterable<Item>,
  work: (hand: Member, item: Item) => Promise<void>,
): Promise<void> {
  const queue = items[Symbol.iterator]();
  const failures: unknown[] = [];
  await Promise.all(
    crew.map(async (hand) => {
      for (let next; failures.length === 0 && !(next = queue.next()).done;) {
        await work(hand, next.value).catch((error: unknown) => failures.push(error));
      }
    }),
  );
  if (failures.length > 0) throw failures[0];
}
