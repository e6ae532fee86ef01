/** `rackful play`: hands the turn to people and computers until the game ends or somebody leaves. */
import { randomInt } from 'node:crypto';
import { constants } from 'node:os';
import { fallbackNotice } from '../../engine/learned/network-supply.ts';
import { formatGcg } from '../../formats/gcg/format.ts';
import { sampleSquares } from '../../formats/notation.ts';
import { printable } from '../../rules/errors.ts';
import { scoreSheet, viewOf } from '../../rules/game-view.ts';
import { isTurn } from '../../rules/game.ts';
import { EXIT_BAD_INPUT, notice, print } from '../output.ts';
import { colours } from './board-text.ts';
import { Computer } from './computer.ts';
import { Keyboard } from './keyboard.ts';
import { rulesLines, screenLines } from './screen.ts';
import { type PlayOptions, setUp } from './setup.ts';
import { describeEvent, describeResult, nameOf, pointsOf } from './sheet-text.ts';
import { Table } from './table.ts';
import { Turn } from './turn.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** Clears the screen and what has scrolled off it, where the last player's rack would still be. */
const CLEAR = '\u001b[2J\u001b[3J\u001b[H';
const CLEAR_LINE = '\r\u001b[2K';

export async function play(options: PlayOptions): Promise<void> {
  const setup = await setUp(options);
  const computer = await Computer.open(setup.lexicon, options);
  const why = await computer.whyNoNetwork(setup.game);
  const table = new Table(setup, options.seed ?? randomInt(2 ** 47), options.coordinates);
  const interrupt = (signal: (typeof SIGNALS)[number]): void => {
    print('');
    leave(table);
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  const keyboard = new Keyboard(() => interrupt('SIGINT'));
  print(rulesLines(table.game).join('\n'));
  if (why) notice(fallbackNotice(why));
  const [square] = sampleSquares(options.coordinates);
  if (table.people.length > 0) print(`Type a move such as ${square} WORD, or 'hint', or 'help'.`);
  try {
    await playOn(table, keyboard, computer);
  } finally {
    keyboard.close();
    leave(table);
  }
}

/** What has happened from event number `from` on, as `seat` may know it. */
function newsLines({ game, coordinates }: Table, seat: number | undefined, from: number): string[] {
  return scoreSheet(viewOf(game, seat))
    .filter(({ index }) => index >= from)
    .map((row) =>
      `${nameOf(game, row.event.seat)}: ${colours.bold(describeEvent(row, coordinates))} ${pointsOf(row)}`.trimEnd(),
    );
}

/** Where the last round of turns began. */
function roundStart({ game: { events, players } }: Table): number {
  return events.flatMap((event, index) => (isTurn(event) ? [index] : [])).at(-players.length) ?? 0;
}

async function playOn(table: Table, keyboard: Keyboard, computer: Computer): Promise<void> {
  const ownFiles = new Set<string>();
  /** For each seat, the first event that it has not been told of. */
  let told = table.game.players.map(() => roundStart(table));
  let watcher: number | undefined;
  while (!table.state.result) {
    const { turn } = table.state;
    const { level } = table.game.players[turn];
    if (level) {
      if (keyboard.isTerminal) process.stdout.write(colours.dim(`${nameOf(table.game, turn)} is thinking…`));
      const action = await computer.chooseAction(table, level);
      if (keyboard.isTerminal) process.stdout.write(CLEAR_LINE);
      table.act(action);
      if (table.people.length > 0) continue;
      print(newsLines(table, undefined, told[watcher ?? 0]).join('\n'));
      told[watcher ?? 0] = table.game.events.length;
      continue;
    }
    if (
      keyboard.isTerminal &&
      table.people.length > 1 &&
      watcher !== turn &&
      !(await handOver(table, keyboard, watcher))
    )
      return;
    watcher = turn;
    const news = newsLines(table, turn, told[turn]);
    told[turn] = table.game.events.length;
    const end = await new Turn(table, keyboard, computer, ownFiles).take(news);
    if (end === 'quit') return;
    if (end !== 'undone') continue;
    print('Taken back.');
    told = told.map(() => roundStart(table));
  }
  const screen = screenLines(table.game, undefined, Date.now(), table.coordinates);
  print(['', ...screen, ...newsLines(table, undefined, told[watcher ?? 0])].join('\n'));
}

/** Hides one person's rack, with the clocks stopped, until the next is at the keyboard. False if nobody comes. */
async function handOver(table: Table, keyboard: Keyboard, last: number | undefined): Promise<boolean> {
  table.pause();
  if (last !== undefined) process.stdout.write(CLEAR);
  const screen = screenLines(viewOf(table.game), undefined, Date.now(), table.coordinates);
  print([...screen, ...newsLines(table, undefined, roundStart(table))].join('\n'));
  const answer = await keyboard.ask(() => `${nameOf(table.game, table.state.turn)}, press Enter to see your rack. `);
  if (answer === null || /^\s*(?:quit|exit)\s*$/i.test(answer ?? '')) return false;
  table.resume();
  return true;
}

function shellWord(path: string): string {
  return /^[\w./:\\-]+$/.test(path) ? path : `"${printable(path)}"`;
}

function leave(table: Table): void {
  table.pause();
  const { game, state, savePath, isSaved } = table;
  if (state.result) print(colours.bold(describeResult(game)));
  if (!isSaved) {
    notice('error: the game could not be saved, so here it is as GCG');
    print(formatGcg(game).trimEnd());
    process.exitCode = EXIT_BAD_INPUT;
  } else if (state.result) print(`The game is saved. To see it:\n  rackful replay ${shellWord(table.keepRecord())}`);
  else print(`The game is saved. To go on:\n  rackful play --resume ${shellWord(savePath)}`);
}
