import { analysisPath } from '../play/game-files.ts';

/** The analysis board, open at the review of a game played on this device. */
export const reviewPath = (id: string): string => `${analysisPath(id)}&review`;
