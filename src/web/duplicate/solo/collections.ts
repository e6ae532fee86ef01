import { defineCollection } from '../../storage/collection.ts';
import { checkSoloGame, mergeSoloGames, type SoloGame } from './solo-game.ts';

export const soloGames = defineCollection<SoloGame>({
  name: 'duplicate-games',
  version: 1,
  keepReplaced: true,
  check: checkSoloGame,
  merge: mergeSoloGames,
});
