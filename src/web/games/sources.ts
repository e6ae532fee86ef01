/** What the page can open: an address, a file, or pasted text. */
import { challengeRuleOf, parseCgp } from '../../formats/cgp.ts';
import { MAX_GCG_BYTES } from '../../formats/gcg/lines.ts';
import { type KnownList, tilesAmong } from '../../formats/named-settings.ts';
import { atPlace, InputError, printable } from '../../rules/errors.ts';
import { viewOf } from '../../rules/game-view.ts';
import type { Game } from '../../rules/game.ts';
import { restoreGame } from '../../rules/stored-game.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { games } from './collections.ts';
import { readFile } from '../storage/files.ts';
import { workerService } from '../worker/client.ts';
import { refreshLexicons } from '../worker/lexicon-catalog.ts';
import type { OpenedGame } from './links.ts';
import { blankGame, positionIn } from './positions.ts';
import { soloSeat } from './saved-game.ts';
import type { service } from './sources.service.ts';

const records = workerService<typeof service>('sources');

export interface SourceOptions {
  /** For a position that names neither its tiles nor a list. */
  readonly usualTileSet?: TileSet;
  readonly gameNumber?: number;
  readonly encoding?: string;
}

async function knownLists(): Promise<KnownList[]> {
  return (await refreshLexicons()).map(({ name, tileSet }) => ({ name, tileSet }));
}

function gameOfCgp(text: string, lists: readonly KnownList[], usualTileSet?: TileSet): Game {
  const position = parseCgp(text, { tilesOfList: (name) => tilesAmong(lists)(name) ?? usualTileSet });
  const { operations } = position;
  return blankGame({ position, lexicon: operations.lex || undefined, rules: challengeRuleOf(operations) });
}

/** A game in GCG or a position in CGP, whichever it is. */
export async function readSource(source: File | string, options: SourceOptions = {}): Promise<OpenedGame> {
  const { usualTileSet, gameNumber, encoding } = options;
  const lists = await knownLists();
  if (typeof source === 'string') {
    const position = positionIn(source);
    if (position === undefined) return records.read(source, lists, gameNumber);
    return { game: gameOfCgp(position, lists, usualTileSet) };
  }
  const bytes = await readFile(source, MAX_GCG_BYTES);
  try {
    const text = await records.decode(bytes, encoding);
    const position = positionIn(text);
    // A file that is neither was more likely meant as a game, so that reader says what is wrong.
    if (position?.includes('/')) return { game: gameOfCgp(position, lists, usualTileSet) };
    return await records.read(text, lists, gameNumber);
  } catch (error) {
    return atPlace(printable(source.name), () => {
      throw error;
    });
  }
}

/** A game played on this device. Until it is over, analysing it gives away no rack that playing it would not. */
async function playedGame(id: string): Promise<Game> {
  const saved = await games.get(id);
  if (!saved) throw missingGame();
  const { game } = saved.value;
  return viewOf(game, soloSeat(game));
}

export function missingGame(): InputError {
  return new InputError('missing-analysis', 'that game is not saved in this browser');
}

/** The game that an address leads to, if it is not a saved analysis. Nothing means an empty board. */
export async function openAddress(search: string, hash: string, state: unknown): Promise<OpenedGame | undefined> {
  const query = new URLSearchParams(search);
  const [id, cgp, gcg] = [query.get('game'), query.get('cgp'), new URLSearchParams(hash.slice(1)).get('gcg')];
  if (id) return { game: await playedGame(id) };
  if (cgp) return { game: gameOfCgp(cgp, await knownLists()) };
  if (gcg) return records.read(gcg, await knownLists());
  const handed = state as Partial<OpenedGame> | null;
  return handed?.game && { game: restoreGame(handed.game), warnings: handed.warnings };
}
