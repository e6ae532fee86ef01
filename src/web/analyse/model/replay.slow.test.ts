/** @module-tag long */
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { cursorOf, insert, line, remove, turns, type, typed } from '../../../../test/support/analyses.ts';
import { randomGame, setupFor } from '../../../../test/support/random-games.ts';
import { describeShared, sharedPath } from '../../../../test/support/shared.ts';
import { parseGcg } from '../../../formats/gcg/parse.ts';
import { formatMove } from '../../../formats/notation.ts';
import { gameState } from '../../../rules/game-state.ts';
import { scoreSheet } from '../../../rules/game-view.ts';
import { createGame, moveOf } from '../../../rules/game.ts';
import { checkTiles } from '../../../rules/position.ts';
import { randomInteger, seededRandom } from '../../../rules/random.ts';
import { restoreGame } from '../../../rules/stored-game.ts';
import { formatTiles } from '../../../rules/tile-text.ts';
import { isChosen, positionAt, stopsOf, truncate } from './analysis.ts';
import { replaceTurn, revise } from './corrections.ts';

/** A random game as someone copies it down: each turn with all, some or none of its rack, and now and then a score. */
function scriptOf(game, random) {
  const script = [];
  for (const { event, before, rack, score } of scoreSheet(game)) {
    if (event.kind === 'challenge') script.at(-1).after.push({ kind: event.kind, valid: event.valid, words: [0] });
    if (event.kind === 'accept') script.at(-1).after.push({ kind: event.kind });
    if (!isChosen(event)) continue;
    const word = formatMove(before.board, moveOf(event)).replace(/[()]/g, '');
    const recorded = event.kind === 'play' && random() < 0.15 ? ` ${score + randomInteger(random, 2)}` : '';
    const given = formatTiles(game.tileSet, rack.slice(0, [0, 0, 2, 7][randomInteger(random, 4)]));
    script.push({ move: word + recorded, rack: given, after: [] });
  }
  return script;
}

/** Nothing, if the script cannot be entered. */
function enterScript(start, script) {
  try {
    return type(start, ...script.flatMap(({ move, rack, after }) => [...(rack ? [`=${rack}`] : []), move, ...after]));
  } catch (error) {
    if (!error.code) throw error;
    return undefined;
  }
}

it('gives the same record as entering the game afresh, whichever turn is changed, inserted or deleted', () => {
  const compared = { replace: 0, insert: 0, remove: 0, ended: 0 };
  for (let seed = 0; seed < 12; seed++) {
    const random = seededRandom(seed);
    const setup = { ...setupFor(seed), tileSet: undefined, layout: undefined };
    const dealt = randomGame(seed, setup).at(-1);
    const start = cursorOf(createGame({ ...setup, rules: { ...setup.rules, clock: null } }));
    const script = scriptOf(dealt, random);
    const right = enterScript(start, script);
    const check = (kind, wrongScript, mend) => {
      const wrong = right && enterScript(start, wrongScript);
      if (!wrong) return;
      const { analysis } = mend(wrong);
      expect(analysis, `${kind}, seed ${seed}`).toEqual(right.analysis);
      restoreGame(analysis.game);
      compared[kind]++;
      if (gameState(analysis.game).result) compared.ended++;
    };
    for (let trial = 0; trial < 2; trial++) {
      const turn = randomInteger(random, script.length - 1);
      const { move, rack, after } = script[turn];
      check('remove', script.toSpliced(turn, 0, { move: '-', after: [] }), (wrong) => remove(wrong, turn));
      if (after.length === 0) check('insert', script.toSpliced(turn, 1), (wrong) => insert(wrong, turn, move, rack));
      // A blank for a letter leaves the later words as they are written, and changes their scores and the tiles left.
      const slip = move.replace(/(?<= [A-Z]*)[A-Z](?=[A-Z]+( |$))/, (letter) => letter.toLowerCase());
      check('replace', script.with(turn, { move: slip, after }), (wrong) =>
        replaceTurn(wrong, turns(wrong)[turn], typed(wrong, turns(wrong)[turn], move, rack)),
      );
    }
  }
  expect(Math.min(...Object.values(compared))).toBeGreaterThan(5);
});

describeShared('real games', () => {
  it.each(['valid', 'quirky'])('that are %s come through being entered again', (folder) => {
    for (const file of readdirSync(sharedPath(`games/${folder}`))) {
      const cursor = cursorOf(parseGcg(readFileSync(sharedPath(`games/${folder}/${file}`))).game);
      const { events } = line(cursor);
      // A rack that the file gives in part may become better known, and end racks that it lacks are counted.
      const rows = (game) =>
        scoreSheet(truncate(game, events.length)).map(
          ({ event: { kind, seat, notes, play }, index, rack, score, total }) => {
            const wasWhole = events[index].rack?.length === 7 && isChosen(events[index]);
            return { kind, seat, notes, play, score, total, rack: wasWhole && rack };
          },
        );
      const { game, aside } = revise(cursor, 0, 0, []).analysis;
      expect({ file, aside, rows: rows(game) }).toEqual({ file, rows: rows(line(cursor)) });
    }
  });

  it('give a possible position at every stop', () => {
    const files = readdirSync(sharedPath('games/valid'));
    expect(files.length).toBeGreaterThan(50);
    for (const file of files) {
      const { game } = parseGcg(readFileSync(sharedPath(`games/valid/${file}`)));
      for (const at of stopsOf(game)) checkTiles(positionAt(game, at));
    }
  });
});
