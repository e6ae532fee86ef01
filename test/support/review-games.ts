/** Short games whose mistakes are known. */
import { createLexicon } from '../../src/lexicon/lexicon.ts';
import { after, dealt, EMPTY_ROWS, onlyTiles } from './games.ts';

/** Ann holds JUKEBOX, on an empty board. */
export const jukeboxDeal = (rules = {}) => dealt('BEJKOUX/AEIILOV', { rules });

/** She plays 8G BOX. */
export const missedJukebox = (rules = {}) => after(jukeboxDeal(rules), ['8G BOX'], { now: 0 });

const tileSet = onlyTiles(`CATSQ${'V'.repeat(9)}`);

export const LAST_WORDS = createLexicon('few', tileSet, ['CAT', 'CATS']);

/** The bag is empty. Ann can go out with CATS, and Bob cannot play his Q. */
export function lastTiles() {
  const rows = EMPTY_ROWS.split('/').with(0, 'VVVVVVVVV6').with(7, '6CAT6').join('/');
  return dealt('S/Q', { tileSet, rows, scores: '0/20' });
}
