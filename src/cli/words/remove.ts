import { accessing, homePath, newestFiles } from '../../node/files.ts';
import { removeLexicon, sameLexiconName } from '../../node/lexicon/store.ts';
import { InputError, printable, unlessInputError } from '../../rules/errors.ts';
import { gameState } from '../../rules/game-state.ts';
import { countGamesNeeding } from '../../server/lexicons/usage.ts';
import { readGameFile } from '../game-files.ts';
import type { CommonOptions } from '../options.ts';
import { counted, notice, print, printJson } from '../output.ts';

const GAMES_SHOWN = 5;

export async function runRemove(name: string, { json }: CommonOptions): Promise<void> {
  const saved = savedGamesNeeding(name);
  const online = await onlineGamesNeeding(name);
  removeLexicon(name);
  const list = printable(name);
  if (saved.length > 0) {
    notice(`warning: ${list} is needed by ${counted(saved.length, 'unfinished saved game')}:`);
    for (const path of saved.slice(0, GAMES_SHOWN)) notice(`  ${printable(path)}`);
    if (saved.length > GAMES_SHOWN) notice(`  and ${counted(saved.length - GAMES_SHOWN, 'other')}`);
  }
  if (online)
    notice(
      `warning: ${list} is needed by ${counted(online, 'unfinished online game')}, where no word can be judged without it.`,
    );
  if (saved.length > 0 || online) notice(`To put it back: rackful lexicon import FILE ${list}`);
  if (json) printJson({ removed: name, savedGames: saved.length, onlineGames: online ?? null });
  else print(`Removed ${name}.`);
}

/** The unfinished games that `play` saved in its own folder. One that cannot be read needs no list. */
function savedGamesNeeding(name: string): string[] {
  const folder = homePath('games');
  const paths = unlessInputError(() => accessing('read', folder, () => newestFiles(folder, '.json'))) ?? [];
  return paths.sort().filter((path) =>
    unlessInputError(() => {
      const { game, lexiconFile } = readGameFile(path);
      return lexiconFile === undefined && sameLexiconName(game.lexicon ?? '', name) && !gameState(game).result;
    }),
  );
}

async function onlineGamesNeeding(name: string): Promise<number | undefined> {
  try {
    return await countGamesNeeding(name);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notice(`warning: it is not known whether an online game needs the list: ${error.message}`);
    return undefined;
  }
}
