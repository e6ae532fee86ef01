import colours from 'picocolors';
import { InputError, printable } from '../../rules/errors.ts';
import { spellWord } from '../../rules/tile-text.ts';
import { NO, YES, mark, readAnagrams, readHooks, spellAnswers } from '../../study/quiz/question.ts';
import { addGuesses, foundAll, type Round } from '../../study/quiz/round.ts';
import { roughly } from '../../study/cards/schedule.ts';
import type { WordSearch } from '../../study/search/word-search.ts';
import { counted, notice, print, printJson } from '../output.ts';
import type { Keyboard } from '../keyboard.ts';

const HOW_TO = {
  anagram: 'Type every word in the letters.',
  hook: 'Type hooks as BC-S: those in front, a dash, and those behind.',
  judge: 'Say whether it is a word with y or n.',
};

export function inTime(time: number): string {
  return `in ${counted(...roughly(time - Date.now()))}`;
}

/** With `--json`, the outcomes alone go to standard output, and the questions to standard error. */
export class QuizScreen {
  private readonly search: WordSearch;
  private readonly json: boolean;

  constructor(search: WordSearch, json: boolean) {
    this.search = search;
    this.json = json;
  }

  say(text: string): void {
    if (this.json) notice(text.trim());
    else print(text);
  }

  begin({ title, list, questions }: Round): void {
    this.say(printable(`${title} (${counted(questions.length, 'question')}, ${list})`));
    for (const kind of new Set(questions.map((question) => question.kind))) this.say(HOW_TO[kind]);
    this.say('An empty line shows the answer, and Ctrl-D stops.');
  }

  ask({ questions, place, guesses }: Round): void {
    const { kind, question, answers } = questions[place];
    const task = { anagram: counted(answers.length, 'word'), hook: 'hooks', judge: 'is it a word?' }[kind];
    const letters = this.json ? question : colours.bold(question);
    const soFar = guesses.length > 0 ? `; so far ${guesses.join(' ')}` : '';
    this.say(`\n${place + 1}/${questions.length}  ${letters}  (${task}${soFar})`);
  }

  async mark({ tileSet, list, questions, place, outcomes }: Round, timedOut: boolean): Promise<void> {
    const asked = questions[place];
    const { kind, question, answers, words } = asked;
    const { guesses, grade, due } = outcomes[place];
    const { missed, wrong } = mark(asked, guesses);
    if (this.json)
      return printJson({ kind, question, answers, missed, wrong, grade, due: new Date(due).toISOString() });

    const verdict = grade === 'again' ? colours.red(timedOut ? 'Time is up.' : 'Missed.') : colours.green('Right.');
    print(`  ${verdict} ${colours.dim(`It comes back ${inTime(due)}.`)}`);
    const listed = (label: string, shown: readonly string[]): void => {
      if (shown.length > 0) print(`  ${label}: ${spellAnswers(tileSet, asked, shown).join(' ')}`);
    };
    if (kind === 'hook' && answers.length === 0) print('  It takes no hooks.');
    if (kind === 'judge') print(`  ${question} is ${words.length > 0 ? 'a word' : 'not a word'}.`);
    else {
      listed('You missed', missed);
      listed('Not words', wrong);
    }
    for (const word of list === this.search.lexicon.name ? words : []) {
      const gloss = await this.search.gloss(word);
      if (gloss) print(`  ${spellWord(tileSet, word)}  ${colours.dim(printable(gloss))}`);
    }
  }
}

function readGuesses({ tileSet, questions, place }: Round, line: string): string[] {
  const question = questions[place];
  if (question.kind === 'anagram') return readAnagrams(tileSet, question, line);
  if (question.kind === 'hook') return readHooks(tileSet, question, line);
  const verdict = [YES, NO].find((known) => known.startsWith(line.toLowerCase()));
  if (!verdict) throw new InputError('bad-verdict', 'answer y or n');
  return [verdict];
}

function promptOf(round: Round, deadline: number | undefined): string {
  const { kind, answers } = round.questions[round.place];
  const clock = deadline && `${Math.max(0, Math.ceil((deadline - Date.now()) / 1000))}s`;
  const found = answers.filter((answer) => round.guesses.includes(answer)).length;
  const parts = [clock, { anagram: `${found}/${answers.length}`, hook: 'front-back', judge: 'y/n' }[kind]];
  return `  ${parts.filter(Boolean).join(' ')}> `;
}

/** Reads lines until the question in view is answered or given up. Nothing means that the user has stopped. */
export async function collectAnswer(
  keyboard: Keyboard,
  asked: Round,
  keep: (round: Round) => Round,
): Promise<{ round: Round; timedOut: boolean } | undefined> {
  const question = asked.questions[asked.place];
  const deadline = asked.seconds > 0 ? Date.now() + asked.seconds * 1000 : undefined;
  for (let round = asked; ;) {
    const line = await keyboard.ask(() => promptOf(round, deadline), deadline);
    if (line === null) return undefined;
    if (!line?.trim()) return { round, timedOut: line === undefined };
    try {
      const guesses = readGuesses(round, line.trim());
      round = addGuesses(round, guesses);
      if (question.kind !== 'anagram' || foundAll(round)) return { round, timedOut: false };
      keep(round);
      for (const phony of mark(question, guesses).wrong) notice(`  ${phony} is not a word`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notice(`  ${error.message}`);
    }
  }
}
