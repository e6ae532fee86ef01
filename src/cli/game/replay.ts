import { parse } from 'node:path';
import { formatCgp } from '../../formats/cgp.ts';
import { formatGcg } from '../../formats/gcg/format.ts';
import type { GcgOptions } from '../../formats/gcg/header.ts';
import { openLayout, openTileSet } from '../../node/equipment.ts';
import { writeWhole } from '../../node/files.ts';
import { InputError, printable } from '../../rules/errors.ts';
import { gameState, withEvents } from '../../rules/game-state.ts';
import { moverPosition } from '../../rules/game-view.ts';
import { type Game, isTurn } from '../../rules/game.ts';
import { formatTiles } from '../../rules/tile-text.ts';
import type { CommonOptions } from '../options.ts';
import { notice, print, printJson, reportError } from '../output.ts';
import { boardLines } from './board-text.ts';
import { freePath, readGameFile, recordsAt } from './game-files.ts';
import { describeResult, nameOf, sheetLines, tallyOf } from './sheet-text.ts';

export interface ReplayOptions extends CommonOptions {
  readonly to?: 'gcg' | 'cgp';
  readonly turn?: number;
  readonly out?: string;
}

export function replay(paths: readonly string[], options: ReplayOptions): void {
  if (options.out !== undefined && !options.to) throw new InputError('bad-usage', '--out needs --to gcg or --to cgp');
  const equipment: GcgOptions = {
    tileSet: options.tiles === undefined ? undefined : openTileSet(options.tiles),
    layout: options.board === undefined ? undefined : openLayout(options.board),
  };
  const orReport = (file: string, work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reportError(error);
      if (options.json) printJson({ error: error.message, code: error.code, line: error.details.line, file });
    }
  };
  for (const path of paths) {
    orReport(path, () => {
      const files = recordsAt(path);
      const isOneOfMany = paths.length > 1 || files[0] !== path;
      for (const file of files) orReport(file, () => replayFile(file, equipment, options, isOneOfMany));
    });
  }
}

function replayFile(file: string, equipment: GcgOptions, options: ReplayOptions, isOneOfMany: boolean): void {
  const { game: whole, warnings } = readGameFile(file, equipment);
  const { to, out, turn, json } = options;
  const game = turn === undefined ? whole : afterTurn(whole, turn, file);
  const converted = to && (to === 'gcg' ? formatGcg(game) : `${cgpOf(game)}\n`);
  const written =
    converted && out !== undefined ? freePath(out, file === '-' ? 'game' : parse(file).name, to) : undefined;
  if (converted && written) writeWhole(written, converted);
  if (json) {
    const { scores, result } = gameState(game);
    printJson({
      players: game.players.map(({ name, nickname }, seat) => ({ name, nickname, score: scores[seat] })),
      turns: game.events.filter(isTurn).length,
      warnings,
      file,
      tiles: game.tileSet.name,
      board: game.layout.name,
      finished: result !== undefined,
      written,
      ...(to && !written && { [to]: to === 'cgp' ? converted?.trimEnd() : converted }),
    });
    return;
  }
  for (const { line, message } of warnings) notice(`warning: ${file}: line ${line}: ${message}`);
  if (written) print(printable(written));
  else if (converted) process.stdout.write(converted);
  else
    print(
      [...(isOneOfMany ? [`== ${printable(file)}`] : []), ...describeGame(game, game !== whole, options)].join('\n'),
    );
}

/** The game up to the start of the next turn, with the rack that that turn shows the mover to have held. */
function afterTurn(game: Game, turn: number, file: string): Game {
  const starts = game.events.flatMap((event, index) => (isTurn(event) ? [index] : []));
  if (turn > starts.length) {
    const message = `${printable(file)}: there is no turn ${turn}; the game has ${starts.length}`;
    throw new InputError('no-such-turn', message, { turn, turns: starts.length });
  }
  if (turn === starts.length) return game;
  const [rack] = moverPosition(game, starts[turn]).racks;
  const part = { ...game, events: game.events.slice(0, starts[turn]) };
  return withEvents(part, [{ kind: 'rack', seat: gameState(part).turn, rack }]);
}

function cgpOf(game: Game): string {
  const position = moverPosition(game);
  const { turn } = gameState(game);
  // The scores in CGP leave out time penalties.
  const scores = position.scores.map((score, place) => {
    const seat = (turn + place) % game.players.length;
    const penalties = game.events.filter((event) => event.kind === 'time-penalty' && event.seat === seat);
    return penalties.reduce((sum, event) => sum - (event.score ?? 0), score);
  });
  return formatCgp({ ...position, scores, operations: game.lexicon ? { lex: game.lexicon } : {} });
}

function describeGame(game: Game, isCutShort: boolean, { coordinates }: ReplayOptions): string[] {
  const { board, lastPlay, turn, racks, bagSize, phase } = gameState(game);
  const about = [...new Set([game.title, game.description])].flatMap((text) => (text ? [printable(text)] : []));
  const rack = racks[turn].length > 0 ? ` with ${formatTiles(game.tileSet, racks[turn])}` : '';
  return [
    ...about,
    ...sheetLines(game, coordinates),
    '',
    ...boardLines(board, coordinates, lastPlay?.play).map((line) => line.trimEnd()),
    '',
    isCutShort ? `${tallyOf(game)}.` : describeResult(game),
    ...(phase === 'playing' ? [`${nameOf(game, turn)} to move${rack}; ${bagSize} in the bag.`] : []),
  ];
}
