import { checkFit, type Network, parseNetwork } from '../../formats/models/network.ts';
import { atPlace, InputError, printable } from '../../rules/errors.ts';
import type { Layout } from '../../rules/layout.ts';
import type { Engine, NetworkFile } from '../engine.ts';
import { trainedLanguage } from '../load-engine.ts';

const networks = new WeakMap<Engine, Map<string, Promise<Network | InputError>>>();
const told = new WeakSet<InputError>();

async function fileFor(engine: Engine): Promise<NetworkFile> {
  const { tileSet } = engine.lexicon;
  const given = engine.readNetwork?.();
  if (given) return given;
  const language = trainedLanguage(tileSet);
  if (language === 'english' && engine.readData)
    return { name: `the ${language} network`, bytes: await engine.readData(`models/${language}.network`) };
  throw new InputError('no-network', `no network has been trained for the ${printable(tileSet.name)} tiles`);
}

async function load(engine: Engine, layout: Layout): Promise<Network | InputError> {
  try {
    const { name, bytes } = await fileFor(engine);
    return atPlace(printable(name), () => {
      const network = parseNetwork(bytes);
      checkFit(network, engine.lexicon.tileSet, layout);
      return network;
    });
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The engine's network for a board, or why there is none. */
export function findNetwork(engine: Engine, layout: Layout): Promise<Network | InputError> {
  const known = networks.get(engine) ?? new Map<string, Promise<Network | InputError>>();
  const key = JSON.stringify(layout);
  const cached = known.get(key);
  if (cached) return cached;
  const network = load(engine, layout);
  networks.set(engine, known.set(key, network));
  // A download that failed may work for the next move.
  network.then(
    (found) => found instanceof InputError && found.code === 'cannot-download' && known.delete(key),
    () => known.delete(key),
  );
  return network;
}

export function fallbackNotice(cause: string): string {
  return `${cause}, so the learned player falls back to static play (the expert level)`;
}

/** The network of a player who depends on it, and so says, once, when it must do without. */
export async function requireNetwork(engine: Engine, layout: Layout): Promise<Network | undefined> {
  const network = await findNetwork(engine, layout);
  if (!(network instanceof InputError)) return network;
  if (!told.has(network)) engine.onNotice?.(fallbackNotice(network.message));
  told.add(network);
  return undefined;
}
