import { expect, it } from 'vitest';
import { EMPTY_ROWS } from '../../../test/support/games.ts';
import { positionIn } from './positions.ts';

const POSITION = `${EMPTY_ROWS} AB/ 0/0 0`;

it.each([
  `\r\n  ${POSITION} \r\n`,
  `# club puzzles\nPuzzle 1\n${POSITION}\n\nGood luck`,
  `${POSITION}\n${EMPTY_ROWS} CD/ 0/0 0`,
  POSITION.replace(' 0/0', '\n0/0'),
])('finds the first position in %j', (text) => {
  expect(positionIn(text)).toBe(POSITION);
});

it('leaves a game record to its own reader, even if it holds a position', () => {
  expect(positionIn(`#player1 a Ann\n#note ${POSITION}`)).toBeUndefined();
});
