/** What the page can open: an address, a file, or pasted text. */
import { MAX_CGP_LENGTH, parseCgp } from '../../formats/cgp.ts';
import { MAX_GCG_BYTES } from '../../formats/gcg/lines.ts';
import { decodeText, splitLines } from '../../formats/text.ts';
import { atPlace, InputError, printable } from '../../rules/errors.ts';
import { viewOf } from '../../rules/game-view.ts';
import type { Game } from '../../rules/game.ts';
import { restoreGame } from '../../rules/stored-game.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { games } from '../play/collections.ts';
import { readFile } from '../storage/files.ts';
import { analyst } from './analyst.ts';
import type { Handover } from './links.ts';
import { blankGame } from './position-link.ts';

/** Every line that matters in a GCG record starts with one of these, and no line of CGP does. */
const GCG_LINE = /^\s*[#>]/m;

export function gameOfCgp(text: string, defaultTileSet?: TileSet): Game {
  const position = parseCgp(text, { defaultTileSet });
  return blankGame({ position, lexicon: position.operations.lex || undefined });
}

/** A game in GCG or a position in CGP, whichever it is. Of several positions, one to a line, the first is taken. */
export async function readSource(source: File | string, defaultTileSet?: TileSet): Promise<Handover> {
  if (typeof source === 'string') {
    return GCG_LINE.test(source) ? analyst.readGame(source) : { game: gameOfCgp(firstLine(source), defaultTileSet) };
  }
  const bytes = await readFile(source, MAX_GCG_BYTES);
  const name = printable(source.name);
  const text = atPlace(name, () => decodeText(bytes));
  if (GCG_LINE.test(text) || !text.includes('/')) return analyst.readGame(source);
  return { game: atPlace(name, () => gameOfCgp(firstLine(text), defaultTileSet)) };
}

/** A position that a mail program has wrapped is put together again. */
function firstLine(text: string): string {
  const lines = splitLines(text.slice(0, 2 * MAX_CGP_LENGTH).trim());
  const isPosition = (line: string): boolean => line.split('/').length > 10;
  return lines.filter(isPosition).length > 1 ? lines.find(isPosition)! : lines.join(' ');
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
