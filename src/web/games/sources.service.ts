import { chooseGame } from '../../formats/gcg/games.ts';
import { decodeGcg, gcgGames } from '../../formats/gcg/parse.ts';
import type { GcgRecord } from '../../formats/gcg/replay.ts';
import { type KnownList, tilesAmong } from '../../formats/named-settings.ts';

export const service = {
  decode: decodeGcg,

  /** A long record that names no tile set is replayed with each, which is too slow for the page. */
  read(text: string, lists: readonly KnownList[], gameNumber?: number): GcgRecord {
    const games = gcgGames(text, { tilesOfList: tilesAmong(lists) });
    return chooseGame(games, gameNumber, 'Open, on the Analyse page').read();
  },
};
