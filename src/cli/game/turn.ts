/** A person's turn: moves and commands are read until one of them changes the game. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { formatMove, parseMove, sampleSquares } from '../../formats/notation.ts';
import { InputError, printable, quote } from '../../rules/errors.ts';
import { nextDeadline } from '../../rules/game-state.ts';
import { moverPosition, viewOf } from '../../rules/game-view.ts';
import { undo } from '../../rules/game.ts';
import type { Move } from '../../rules/move.ts';
import { challengeableWords, checkNoOutPlay } from '../../rules/outcomes.ts';
import { shuffled } from '../../rules/random.ts';
import type { Action } from '../../rules/referee.ts';
import { formatTiles, parseWord, spellWord } from '../../rules/tile-text.ts';
import { BLANK, letterOf, type Tile } from '../../rules/tiles.ts';
import { formatTable, print } from '../output.ts';
import { colours, LEGEND, rackLines } from './board-text.ts';
import type { Computer } from './computer.ts';
import { isJsonPath } from '../game-files.ts';
import type { Keyboard } from '../keyboard.ts';
import { clearScreen, moverTime, otherListAdvice, rulesLines, screenLines, unseenLines } from './screen.ts';
import { nameOf, sheetLines } from './sheet-text.ts';
import type { GameController } from './controller.ts';

export type TurnEnd = 'moved' | 'undone' | 'quit';

/** What the turns of one run of the command share. */
export interface Session {
  readonly controller: GameController;
  readonly keyboard: Keyboard;
  readonly computer: Computer;
  /** Files that this session has written, and so may write again without asking. */
  readonly ownFiles: Set<string>;
  /** Whether several people look at this screen, so that each one's rack must be kept from the others. */
  readonly isShared: boolean;
  /** Whether people may learn which words are good other than by a challenge that counts. */
  readonly allowsWordChecks: boolean;
}

const HINTS = 5;
const FOR_PRACTICE = 'a game started or resumed with --practice allows it';

function helpLines({ game, coordinates }: GameController): string[] {
  const [across, down] = sampleSquares(coordinates);
  const letters = game.tileSet.tiles.slice(1);
  const caseless = letters.find(({ label, lower }) => label === lower)?.label;
  const long = letters.find(({ label }) => Array.from(label).length > 1)?.label;
  const rows = [
    [`${across} WORD`, `play across (${down} WORD plays down); spell the whole word`],
    caseless
      ? [`[?${caseless}]`, 'a blank that stands for that letter']
      : [`${across} WoRD`, 'a small letter among capitals is a blank'],
    ...(long ? [[`[${long}]`, 'one tile of several letters']] : []),
    ['exchange ABC, -ABC', 'swap those tiles; ? is a blank'],
    ['pass, -', 'do nothing this turn'],
    ['challenge [WORD...]', 'challenge the last play, or only those words of it'],
    ['accept', 'let an out-play stand'],
    ['hint [N]', 'show the best moves; then type a number to make that one'],
    ['undo', 'take back your last move, and all that followed'],
    ['board, sheet, unseen', 'show the board, the score sheet or the unseen tiles'],
    ['shuffle, rules', 'reorder your rack; show the rules'],
    ['save [FILE]', 'write a copy: GCG, or the whole game if the name ends in .json'],
    ['pause, resign, quit', 'stop the clocks; give up; leave, keeping the game'],
  ];
  return [formatTable(rows, 'll'), `On the board, ${LEGEND}.`];
}

export class Turn {
  private readonly controller: GameController;
  private readonly keyboard: Keyboard;
  private readonly session: Session;
  private readonly seat: number;
  private rack: readonly Tile[];
  private hints: readonly Move[] = [];

  constructor(session: Session) {
    const { controller } = session;
    this.controller = controller;
    this.keyboard = session.keyboard;
    this.session = session;
    this.seat = controller.state.turn;
    this.rack = controller.state.racks[this.seat];
  }

  async take(events: readonly string[]): Promise<TurnEnd> {
    const { controller, seat } = this;
    this.showBoard(events);
    const prompt = (): string =>
      `${[nameOf(controller.game, seat), moverTime(controller.state, Date.now())].join(' ').trim()}> `;
    for (;;) {
      const line = await this.keyboard.ask(prompt, nextDeadline(controller.state));
      const before = controller.game;
      controller.checkTime();
      if (controller.game !== before) return 'moved';
      if (line === null) return 'quit';
      if (!line?.trim()) continue;
      if (!this.keyboard.isTerminal) print(prompt() + printable(line.slice(0, 200)));
      try {
        const end = await this.runCommand(line.trim());
        if (end) return end;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const mayMeanBlank = error.code === 'not-on-rack' && this.rack.includes(BLANK) && /^\w*\d/.test(line);
        const advice = mayMeanBlank ? " 'help' shows how to write a blank." : '';
        print(colours.red(`No: ${printable(error.message)}.${advice}`));
        if (error.code === 'not-a-word') print(otherListAdvice(controller));
      }
    }
  }

  private async runCommand(line: string): Promise<TurnEnd | undefined> {
    const { controller, seat } = this;
    const [word] = line.split(/\s/, 1);
    const rest = line.slice(word.length).trim();
    const command = word.toLowerCase();
    const show = (lines: readonly string[]): void => print(lines.join('\n'));
    if (command === 'quit' || command === 'exit') return 'quit';
    if (command === 'undo') {
      this.undo();
      return 'undone';
    }
    if (command === 'help' || command === '?') show(helpLines(controller));
    else if (command === 'board') this.showBoard([]);
    else if (command === 'sheet') show(sheetLines(viewOf(controller.game, seat), controller.coordinates));
    else if (command === 'unseen') show(unseenLines(controller.state, seat, 70));
    else if (command === 'rules') show(rulesLines(controller.game));
    else if (command === 'shuffle') show(this.rackText((this.rack = shuffled(this.rack, Math.random))));
    else if (command === 'hint') this.hint(rest);
    else if (command === 'save') await this.save(rest);
    else if (command === 'pause') await this.pause();
    else if (command !== 'resign' || (await this.keyboard.confirm('Resign the game?'))) {
      controller.act(this.actionFor(command, rest, line));
      return 'moved';
    }
    return undefined;
  }

  private undo(): void {
    const { controller, session } = this;
    const seat = controller.people.length > 1 ? undefined : this.seat;
    const first = controller.game.events[undo(controller.game, seat).events.length];
    if (first.kind === 'challenge' && !session.allowsWordChecks) {
      throw new InputError('practice-only', `a challenge cannot be taken back; ${FOR_PRACTICE}`);
    }
    controller.undo(seat);
  }

  private actionFor(command: string, rest: string, line: string): Action {
    const { board } = this.controller.state;
    if (command === 'pass' || command === 'accept' || command === 'resign') return { kind: command };
    if (command === 'challenge') return { kind: command, words: rest === '' ? undefined : this.challenged(rest) };
    if (command === 'exchange' || command === 'swap') {
      if (rest === '') throw new InputError('exchange-no-tiles', "say which tiles, as in 'exchange QV'");
      return parseMove(board, `-${rest}`);
    }
    if (/^\d+$/.test(line) && Number(line) - 1 in this.hints) return this.hints[Number(line) - 1];
    if (rest === '' && !line.startsWith('-')) {
      throw new InputError('bad-move', `${quote(line)} is not a move or a command; 'help' lists them`, { text: line });
    }
    return parseMove(board, line, { coordinates: this.controller.coordinates });
  }

  private challenged(text: string): number[] {
    const { tileSet } = this.controller.game;
    const formed = challengeableWords(this.controller.state).map(({ tiles }) => spellWord(tileSet, tiles));
    if (formed.length === 0) return [];
    return text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((typed) => {
        const index = formed.indexOf(spellWord(tileSet, parseWord(tileSet, typed).map(letterOf)));
        if (index >= 0) return index;
        throw new InputError('word-not-played', `the play made ${formed.join(', ')}, not ${quote(typed)}`, {
          word: typed,
        });
      });
  }

  private rackText(rack: readonly Tile[]): string[] {
    const [tiles, values] = rackLines(this.controller.game.tileSet, rack);
    return [`Rack  ${tiles}`, `      ${values}`];
  }

  private showBoard(events: readonly string[]): void {
    const { game, state, coordinates } = this.controller;
    const words = challengeableWords(state).map(({ tiles }) => spellWord(game.tileSet, tiles));
    const choice = state.phase === 'out-play' ? "That play went out: 'accept' it, or" : 'You may';
    const offer = words.length > 0 ? [`${choice} 'challenge' ${words.join(', ')}.`] : [];
    const screen = screenLines(viewOf(game, this.seat), this.seat, Date.now(), coordinates);
    print(['', ...screen, ...events, ...offer, ...this.rackText(this.rack)].join('\n'));
  }

  private hint(count: string): void {
    const { game, state, coordinates } = this.controller;
    checkNoOutPlay(state);
    if (!this.session.allowsWordChecks) {
      throw new InputError('practice-only', `a hint would tell which words are good; ${FOR_PRACTICE}`);
    }
    if (!/^(?:[1-9]\d?)?$/.test(count)) throw new InputError('bad-count', 'ask for 1 to 99 hints');
    const moves = this.session.computer.hints(moverPosition(game), Number(count || HINTS));
    this.hints = moves.map(({ move }) => move);
    const rows = moves.map(({ move, score, leave, equity }, index) => [
      index + 1,
      move.kind === 'pass' ? 'pass' : formatMove(state.board, move, { coordinates }),
      score,
      formatTiles(game.tileSet, leave),
      equity.toFixed(1),
    ]);
    print(formatTable([['', 'Move', 'Score', 'Leave', 'Equity'], ...rows], 'rlrlr'));
  }

  private async save(name: string): Promise<void> {
    const { controller, keyboard, ownFiles, isShared } = this.session;
    const path = name.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=\/)/, homedir()) || controller.savePath;
    if (controller.isSavePath(path)) {
      controller.save();
      return print(`Saved in ${printable(controller.savePath)}`);
    }
    const isAnothers = existsSync(path) && !ownFiles.has(resolve(path));
    if (isAnothers && !(await keyboard.confirm(`Replace ${printable(path)}?`))) return;
    const racks = !isShared || isJsonPath(path);
    controller.saveCopy(path, { racks });
    ownFiles.add(resolve(path));
    print(`Saved in ${printable(path)}${racks ? '' : ', without the racks. A name that ends in .json keeps them.'}`);
  }

  private async pause(): Promise<void> {
    if (!this.controller.state.clocks) throw new InputError('no-clocks', 'this game has no clocks');
    this.controller.pause();
    const stopped = 'The clocks are stopped.';
    if (this.session.isShared) {
      clearScreen(this.controller);
      await this.keyboard.askNextPerson(
        `${stopped} ${nameOf(this.controller.game, this.seat)}, press Enter to see your rack. `,
      );
    } else await this.keyboard.ask(() => `${stopped} Press Enter to go on. `);
    this.controller.resume();
    if (this.session.isShared) this.showBoard([]);
  }
}
