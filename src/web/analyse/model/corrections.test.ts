import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { empty, goTo, line, racks, sheet, type, cursorOf } from '../../../../test/support/analyses.ts';
import { refusal } from '../../../../test/support/games.ts';
import { randomGame, setupFor } from '../../../../test/support/random-games.ts';
import { describeShared, sharedPath } from '../../../../test/support/shared.ts';
import { formatGcg } from '../../../formats/gcg/format.ts';
import { parseGcg } from '../../../formats/gcg/parse.ts';
import { formatMove } from '../../../formats/notation.ts';
import { gameState } from '../../../rules/game-state.ts';
import { scoreSheet } from '../../../rules/game-view.ts';
import { createGame, moveOf } from '../../../rules/game.ts';
import { randomInteger, seededRandom } from '../../../rules/random.ts';
import { restoreGame } from '../../../rules/stored-game.ts';
import { formatTiles, parseRack } from '../../../rules/tile-text.ts';
import { truncate, lineOf } from './analysis.ts';
import { correctionsFrom, deleteTurn, insertTurn, isChosen, fixAside, replaceTurn, revise } from './corrections.ts';
import { setRemarks } from './edits.ts';
import { replaySheet } from './replay.ts';
import { parseEntry } from './moves.ts';

const turns = (cursor) => [...line(cursor).events.keys()].filter((index) => isChosen(line(cursor).events[index]));
const entered = (...steps) => type(empty(), ...steps);
const opened = (...lines) => cursorOf(parseGcg(['#player1 Ann Ann', '#player2 Bob Bob', ...lines].join('\n')).game);
const scores = (cursor) => scoreSheet(line(cursor)).map(({ score }) => score);
const conflict = ({ analysis }) => replaySheet(analysis.game, analysis.aside).conflict.message;

function typed(cursor, index, move, rack = '') {
  const { board } = gameState(line(cursor), index);
  return { entry: parseEntry(board, move), rack: parseRack(board.tileSet, rack) };
}

/** These count turns from 0. */
const correct = (cursor, turn, ...steps) =>
  correctionsFrom(type(goTo(cursor, turns(cursor)[turn]), ...steps)).replace();
const insert = (cursor, turn, ...text) =>
  insertTurn(cursor, turns(cursor)[turn], typed(cursor, turns(cursor)[turn], ...text));
const remove = (cursor, turn) => deleteTurn(cursor, turns(cursor)[turn]);

describe('a correction', () => {
  it('takes the old letter out of an inferred rack', () => {
    const fixed = correct(entered('8D CRANE', 'D8 COT'), 0, '8D CRAZE');
    expect(sheet(line(fixed))).toEqual(sheet(line(entered('8D CRAZE', 'D8 COT'))));
    expect(racks(goTo(fixed, Infinity))[0]).toBe('');
  });

  it('mends a bingo whose rack was never given, and holds to a rack that was', () => {
    expect(sheet(line(correct(entered('8D CRANERS'), 0, '8D CRAZERS')))).toEqual(['>Ann: ACERRSZ 8D CRAZERS +92 92']);
    expect(refusal(() => correct(entered('=ACENRST', '8D CRANE'), 0, '8D CRAZE')).code).toBe('not-on-rack');
  });

  it('gives the later racks the new leave', () => {
    const fixed = correct(entered('=ACEIRST', '8G CAT', '-', 'G8 COD'), 0, '8G RAT');
    expect(sheet(line(fixed)).at(-1)).toBe('>Ann: CDEIOS G8 .OD +5 11');
  });

  it('scores a play through the changed letter again, unless its score was typed', () => {
    expect(scores(correct(entered('8G HAVU', 'I7 OVEN'), 0, '8G HABU'))).toEqual([18, 8]);
    expect(scores(entered('8G HAVU', 'I7 OVEN'))).toEqual([20, 9]);
    expect(scores(correct(entered('8G HAVU', 'I7 OVEN 9'), 0, '8G HABU'))).toEqual([18, 9]);
  });

  it("keeps a file's scores and totals where they differed from the rules, and no others", () => {
    const file = opened('>Ann: AHUV 8G HAVU +20 20', '>Bob: ENO I7 O.EN +12 12', '>Ann: S 8G ....S +11 33');
    expect(sheet(line(correct(file, 0, '8G HABU')))).toEqual([
      '>Ann: ABHU 8G HABU +18 18',
      '>Bob: ENO I7 O.EN +12 12',
      '>Ann: S 8G ....S +10 33',
    ]);
  });

  it('keeps a score that is typed again with the same play', () => {
    const retyped = type(goTo(entered('8G CAT', 'G8 COT'), 0), '8G CAT 12');
    expect([scores(retyped), retyped.analysis.variations, retyped.at]).toEqual([[12, 6], [], 1]);
  });

  it('keeps notes, takes the new score off with a withdrawn play, and reaches later variations', () => {
    const game = setRemarks(entered('8G HAVU', 'I7 OVEN', { kind: 'challenge', valid: false }, '-'), 1, ['Hm.']);
    const fixed = correct(goTo(type(goTo(game, 1), 'I7 EVE'), 0), 0, '8G HABU');
    expect(scores(fixed)).toEqual([18, 8, 0, -8, 0]);
    expect(line(fixed).events[1].notes).toEqual(['Hm.']);
    expect(sheet(lineOf(fixed.analysis, 0))).toEqual(['>Ann: ABHU 8G HABU +18 18', '>Bob: EENO I7 E.E +7 7']);
  });
});

describe('a turn that was left out', () => {
  const whole = entered('8G CAT', '-2', '=DEEGNOS', 'J5 DOGS', '5J DO');

  it('is inserted, and the later turns and their racks change hands', () => {
    const short = entered('8G CAT', '=DEEGNOS', 'J5 DOGS', '5J DO');
    expect(line(insert(short, 1, '-2'))).toEqual(line(whole));
    expect(line(correctionsFrom(type(goTo(short, 2), '-2')).insert())).toEqual(line(whole));
    expect(line(remove(whole, 1))).toEqual(line(short));
  });

  it('puts the turns and totals of a file in order', () => {
    const file = opened('>Ann: ACT 8G CAT +10 10', '>Ann: DGOS J5 DOGS +14 24', '>Bob: O 5J .O +6 12');
    const { game, warnings } = parseGcg(formatGcg(line(insert(file, 1, 'G8 COT'))));
    expect([warnings, gameState(game).scores]).toEqual([[], [24, 12]]);
  });

  it('takes its variation with it when it was the only one there', () => {
    const game = entered('8G CAT');
    expect(remove(type(goTo(game, 0), '8G ACT'), 0)).toEqual(goTo(game, 0));
  });

  it('may be a challenge, which can be deleted again', () => {
    const game = entered('8G CAT', 'G8 COT');
    const challenged = correctionsFrom(type(goTo(game, 1), { kind: 'challenge', valid: true })).insert();
    expect(gameState(line(challenged)).scores).toEqual([16, 0]);
    expect(line(deleteTurn(challenged, 1))).toEqual(line(game));
  });
});

describe('turns that no longer fit', () => {
  const game = entered('8G CAT', '=DEEGNOS', 'J5 DOGS', '5J DO 30');
  const broken = correct(game, 0, '8G CATE');

  it('are set aside with the reason, and come back whole with the next correction', () => {
    expect([scores(broken), conflict(broken)]).toEqual([[12], 'J8 already holds E']);
    const stored = JSON.parse(JSON.stringify(broken));
    expect(correct(stored, 0, '8G CAT').analysis).toEqual(game.analysis);
  });

  it('come back when the first of them is fixed', () => {
    const fixed = fixAside(broken, typed(broken, 1, 'J5 DOGE'));
    expect([scores(fixed), fixed.analysis.aside]).toEqual([[12, 8, 30], undefined]);
  });

  it('come back when the missing turn is entered', () => {
    const holed = remove(entered('8G CAT', 'G8 COWS', '12D TOPE'), 1);
    expect(conflict(holed)).toBe('the play at D12 touches no tile on the board');
    expect(line(type(goTo(holed, Infinity), 'G8 COWS'))).toEqual(line(entered('8G CAT', 'G8 COWS', '12D TOPE')));
  });

  it('are an error in a variation, which names the turn', () => {
    const tried = type(goTo(entered('8G CAT', '-'), 1), 'G8 COWS', '12D TOPE');
    expect(refusal(() => remove(tried, 1)).message).toBe('turn 2: the play at D12 touches no tile on the board');
  });
});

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

it('corrects a game that was dealt, and keeps every rack', () => {
  const game = randomGame(1, { players: [{ name: 'Ann' }, { name: 'Bob' }] }).at(-1);
  const cursor = cursorOf(game);
  const back = remove(insert(cursor, 3, '-'), 3);
  const rows = (some) => scoreSheet(some).map(({ event, rack, total }) => [event.seat, isChosen(event) && rack, total]);
  expect(rows(line(back))).toEqual(rows(game));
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
});
