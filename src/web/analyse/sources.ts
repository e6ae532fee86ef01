/** What the page can open: an address, a file, or pasted text. */
import { parseCgp } from '../../formats/cgp.ts';
import { MAX_GCG_BYTES } from '../../formats/gcg/lines.ts';
import { decodeText } from '../../formats/text.ts';
import { atPlace, InputError, printable } from '../../rules/errors.ts';
import { viewOf } from '../../rules/game-view.ts';
import type { Game } from '../../rules/game.ts';
import { restoreGame } from '../../rules/stored-game.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { games } from '../play/collections.ts';
import { readFile } from '../storage/files.ts';
import { analyst } from './analyst.ts';
import type { Handover } from './links.ts';
import { blankGame } from './blank-game.ts';
import { positionIn } from './position-text.ts';

function gameOfCgp(text: string, defaultTileSet?: TileSet): Game {
  const position = parseCgp(text, { defaultTileSet });
  return blankGame({ position, lexicon: position.operations.lex || undefined });
}

/** A game in GCG or a position in CGP, whichever it is. */
export async function readSource(source: File | string, defaultTileSet?: TileSet): Promise<Handover> {
  if (typeof source === 'string') {
    const position = positionIn(source);
    return position === undefined ? analyst.readGame(source) : { game: gameOfCgp(position, defaultTileSet) };
  }
  const bytes = await readFile(source, MAX_GCG_BYTES);
  const game = atPlace(printable(source.name), () => {
    const position = positionIn(decodeText(bytes));
    // A file that is neither was more likely meant as a game, so that reader says what is wrong.
    return position?.includes('/') ? gameOfCgp(position, defaultTileSet) : undefined;
  });
  return game ? { game } : analyst.readGame(source);
}

/** A game played on this device. Until it is over, analysing it gives away no rack that playing it would not. */
async function playedGame(id: string): Promise<Game> {
  const saved = await games.get(id);
  if (!saved) throw missingGame();
  const { game } = saved.value;
  const people = [...game.players.keys()].filter((seat) => game.players[seat].level === undefined);
  return people.length > 1 && saved.value.practice ? game : viewOf(game, people.length === 1 ? people[0] : undefined);
}

export function missingGame(): InputError {
  return new InputError('missing-analysis', 'that game is not saved in this browser');
}

/** The game that an address leads to, if it is not a saved analysis. Nothing means an empty board. */
export async function openAddress(search: string, hash: string, state: unknown): Promise<Handover | undefined> {
  const query = new URLSearchParams(search);
  const [id, cgp, gcg] = [query.get('game'), query.get('cgp'), new URLSearchParams(hash.slice(1)).get('gcg')];
  if (id) return { game: await playedGame(id) };
  if (cgp) return { game: gameOfCgp(cgp) };
  if (gcg) return analyst.readGame(gcg);
  const handed = state as Partial<Handover> | null;
  return handed?.game && { game: restoreGame(handed.game), warnings: handed.warnings };
}
