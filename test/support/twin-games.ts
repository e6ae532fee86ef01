/**
 * One random game in two worlds that a viewer cannot tell apart. Every tile has a number, and the game is a script of
 * which numbers are drawn and played. The second world shuffles the letters on the tiles that the viewer never sees.
 */
import { hasWord } from '../../src/lexicon/lexicon.ts';
import { gameState } from '../../src/rules/game-state.ts';
import { createGame, undo } from '../../src/rules/game.ts';
import { tilesUsed } from '../../src/rules/move.ts';
import { randomInteger, seededRandom, shuffled } from '../../src/rules/random.ts';
import { act, startGame } from '../../src/rules/referee.ts';
import { fullBag } from '../../src/rules/tile-set.ts';
import { RACK_SIZE, sortTiles } from '../../src/rules/tiles.ts';
import { randomPlay } from './random-games.ts';

/** The numbers that make the referee draw these tiles from this bag, in a world with these letters. */
export function numbersFor({ bag, drawn }, letters) {
  const sorted = sortTiles(bag.map((tile) => letters[tile]));
  return drawn.map((tile) => {
    const place = sorted.indexOf(letters[tile]);
    sorted.splice(place, 1);
    return (place + 0.5) / (sorted.length + 1);
  });
}

export function actionIn({ action, exchanged }, letters) {
  return exchanged ? { kind: 'exchange', tiles: exchanged.map((tile) => letters[tile]) } : action;
}

/** `viewer` is a seat, or any greater number for a spectator. The script stops before the game would end. */
export function twinGames({ seed, seats, viewer, turns, challenge }, lexicon) {
  const random = seededRandom(seed);
  const empty = createGame({ players: Array.from({ length: seats }, () => ({ name: '' })), rules: { challenge } });
  const letters = fullBag(empty.tileSet);
  const refereeFor = (step) => {
    const numbers = numbersFor(step, letters);
    return { random: () => numbers.shift(), isWord: (word) => hasWord(lexicon, word) };
  };
  const order = shuffled([...letters.keys()], random);
  const deal = { bag: order, drawn: order.slice(0, seats * RACK_SIZE) };
  const racks = Array.from({ length: seats }, (_, seat) => order.slice(seat * RACK_SIZE, (seat + 1) * RACK_SIZE));
  const tables = [{ game: startGame(empty, refereeFor(deal)), racks, bag: order.slice(seats * RACK_SIZE) }];
  const seen = new Set(racks[viewer]);
  const steps = [];

  while (steps.length < turns) {
    const { game, racks, bag, beforePlay } = tables.at(-1);
    const state = gameState(game);
    const step = { seat: state.turn, bag: shuffled(bag, random), drawn: [], action: { kind: 'pass' } };
    const roll = random();
    if (roll < 0.08 && state.forfeited.length === 0 && game.events.length > seats) {
      const mover = steps.findLast(({ takeback }) => !takeback).seat;
      if (!game.events.slice(seats).some((event) => event.seat === mover && event.kind === 'play')) continue;
      const { length } = undo(game, mover).events;
      tables.push(tables.findLast((table) => table.game.events.length === length));
      steps.push({ ...step, seat: mover, takeback: true });
      continue;
    }
    const rack = shuffled(racks[step.seat], random);
    let used = [];
    if (roll < 0.1) step.action = { kind: 'resign' };
    else if (roll < 0.25 && state.canChallenge) step.action = { kind: 'challenge' };
    else if (roll < 0.5 && bag.length >= RACK_SIZE)
      used = step.exchanged = rack.splice(randomInteger(random, RACK_SIZE));
    else if (state.phase === 'playing') {
      step.action = randomPlay(state, random) ?? step.action;
      const take = (letter) => rack.splice(rack.map((tile) => letters[tile]).indexOf(letter), 1);
      used = tilesUsed(step.action).flatMap(take);
    }
    step.drawn = step.bag.slice(0, used.length);
    const next = act(game, step.seat, actionIn(step, letters), refereeFor(step));
    if (gameState(next).result) {
      if (step.action.kind === 'resign') continue;
      break;
    }
    const moved = {
      racks: racks.with(step.seat, [...rack, ...step.drawn]),
      bag: [...step.bag.slice(used.length), ...(step.exchanged ?? [])],
    };
    const withdrawn = next.events.at(-1).kind === 'withdrawal';
    tables.push({
      ...(withdrawn ? beforePlay : moved),
      game: next,
      beforePlay: step.action.kind === 'play' ? { racks, bag } : beforePlay,
    });
    for (const tile of [...(step.exchanged ? [] : used), ...(step.seat === viewer ? step.drawn : [])]) seen.add(tile);
    steps.push(step);
  }

  const hidden = order.filter((tile) => !seen.has(tile));
  const others = shuffled(hidden, random);
  const twin = letters.map((letter, tile) => (seen.has(tile) ? letter : letters[others[hidden.indexOf(tile)]]));
  return { deal, steps, worlds: [letters, twin] };
}
