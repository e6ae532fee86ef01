/** The file that keeps a game while it is played. Moves that another terminal has put there are never written over. */
import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { readBytes, writeAtomically } from '../../node/files.ts';
import { printable, unlessInputError } from '../../rules/errors.ts';
import type { Game, GameEvent } from '../../rules/game.ts';
import { sameData } from '../../rules/same-data.ts';
import { formatGameFile, freePath, gamesIn } from '../game-files.ts';

/** Merely opening or leaving a timed game starts or stops its clocks, which is no move. */
const movesOf = ({ events }: Game): GameEvent[] => events.filter(({ kind }) => kind !== 'clock');

function holdSameMoves(a: Uint8Array, b: Uint8Array): boolean {
  const [first, second] = [a, b].map((bytes) =>
    unlessInputError(() => gamesIn(bytes).map(({ read }) => movesOf(read().game))),
  );
  return first !== undefined && sameData(first, second);
}

export class SaveFile {
  path: string;
  private readonly lexiconFile?: string;
  /** What the file held when this terminal last read or wrote it. */
  private last?: { readonly bytes: Uint8Array; readonly game: Game };
  private hasWarned = false;

  constructor(path: string, lexiconFile: string | undefined, resumed?: SaveFile['last']) {
    this.path = path;
    this.lexiconFile = lexiconFile;
    this.last = resumed;
  }

  /** If the file has moved on without this terminal, and this has a move of its own, it goes on in a new file. */
  write(game: Game, warn: (text: string) => void): void {
    if (this.writeUnlessChanged(game)) return;
    const changed = `${printable(this.path)} has been changed by another terminal or program`;
    if (this.last && sameData(movesOf(game), movesOf(this.last.game))) {
      if (!this.hasWarned) warn(`${changed}; resume it again to see its moves`);
      this.hasWarned = true;
      return;
    }
    const { dir, name, ext } = parse(this.path);
    this.path = freePath(dir, name, ext.slice(1) || 'gcg');
    this.last = undefined;
    this.hasWarned = false;
    warn(`${changed}. Its moves stay there, and yours are kept in ${printable(this.path)}`);
    this.write(game, warn);
  }

  writeCopy(path: string, game: Game): void {
    writeAtomically(path, formatGameFile(path, game, this.lexiconFile));
  }

  private writeUnlessChanged(game: Game): boolean {
    const bytes = Buffer.from(formatGameFile(this.path, game, this.lexiconFile));
    if (!writeAtomically(this.path, bytes, () => !this.isChanged())) return false;
    this.last = { bytes, game };
    return true;
  }

  private isChanged(): boolean {
    if (!existsSync(this.path)) return false;
    if (!this.last) return true;
    const bytes = readBytes(this.path, Infinity);
    return Buffer.compare(bytes, this.last.bytes) !== 0 && !holdSameMoves(bytes, this.last.bytes);
  }
}
