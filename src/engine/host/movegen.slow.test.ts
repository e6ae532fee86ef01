import { describeMoveGeneration } from '../../../test/support/movegen-suite.ts';

describeMoveGeneration([
  ['english', 15],
  ['polish', 11],
  ['english_super', 21],
]);
