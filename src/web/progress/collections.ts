import type { GameRecord } from '../../study/progress.ts';
import { defineCollection } from '../storage/collection.ts';

/** The user's figures for each game that has been reviewed, by its id among `knownGames`. They outlast the game itself. */
export const gameRecords = defineCollection<GameRecord>({
  name: 'game-records',
  version: 1,
  check({ time, score, bingos, judged, equityLoss, losses }) {
    const numbers = [time, score, bingos, judged, equityLoss, ...Object.values(losses)];
    if (!numbers.every(Number.isFinite)) throw new TypeError("not a game's figures");
  },
});
