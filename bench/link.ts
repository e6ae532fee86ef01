/** How long the code in a link is, over whole English games in which each side makes its highest-scoring play. */
import { formatLinkCode } from '../src/formats/link/code.ts';
import { listFingerprint } from '../src/formats/link/fingerprint.ts';
import { openLexicon } from '../src/node/lexicon/open.ts';
import { mixBits } from '../src/rules/random.ts';
import { newLinkGame, withTopMoves } from '../test/support/link-games.ts';

const GAMES = 100;

const fingerprint = listFingerprint(await openLexicon());
const games = [];
for (let seed = 1; seed <= GAMES; seed++) games.push(await withTopMoves(newLinkGame(mixBits(seed)), fingerprint));

for (const [label, moves] of Object.entries({ 'first move': 1, 'ten moves': 10, 'whole game': Infinity })) {
  const lengths = games
    .map((game) => formatLinkCode({ ...game, moves: game.moves.slice(0, moves) }).length)
    .sort((a, b) => a - b);
  console.log(`${label}: median ${lengths[GAMES / 2]} characters, longest ${lengths[GAMES - 1]}`);
}
