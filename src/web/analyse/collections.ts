import { restoreGame } from '../../rules/stored-game.ts';
import { defineCollection } from '../storage/collection.ts';
import { type Analysis, lineOf } from './analysis.ts';

export const analyses = defineCollection<Analysis>({
  name: 'analyses',
  version: 1,
  keepReplaced: true,
  check(analysis) {
    for (const variation of [undefined, ...analysis.variations.keys()]) restoreGame(lineOf(analysis, variation));
  },
});
