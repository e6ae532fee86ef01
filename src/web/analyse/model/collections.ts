import { restoreGame } from '../../../rules/stored-game.ts';
import { defineCollection } from '../../storage/collection.ts';
import { type Analysis, lineOf } from './analysis.ts';
import { replaySheet } from './replay.ts';

export const analyses = defineCollection<Analysis>({
  name: 'analyses',
  version: 2,
  // Version 2 adds the marks on events and the turns set aside, all of which may be missing.
  upgrades: { 1: (analysis: Analysis) => analysis },
  keepReplaced: true,
  merge: () => undefined,
  check(analysis) {
    for (const variation of [undefined, ...analysis.variations.keys()]) restoreGame(lineOf(analysis, variation));
    // It throws if the lines are not lines.
    replaySheet(analysis.game, analysis.aside ?? []);
  },
});

export interface BroadcastLink {
  readonly broadcast: string;
  /** Changes stay on this device for now. */
  readonly stopped: boolean;
}

/** The broadcast that an analysis is sent to, under the id of the analysis. */
export const broadcastLinks = defineCollection<BroadcastLink>({ name: 'broadcast-links', version: 1, temporary: true });
