import { createInterface } from 'node:readline';
import type { FindWordsOptions } from '../../lexicon/find-words.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { InputError } from '../../rules/errors.ts';
import type { CommonOptions } from '../options.ts';
import { notice, print, printJson, reportError } from '../output.ts';

const WHOLE_LIST = 'To match the pattern against the whole list, add --all.';

/** Answers each line of standard input. A bad rack does not stop those after it. */
export async function askForRacks(
  { name }: Lexicon,
  answer: (rack: string) => Promise<void>,
  { json, pattern }: CommonOptions & FindWordsOptions,
): Promise<void> {
  const isPerson = process.stdin.isTTY;
  const lines = createInterface({
    input: process.stdin,
    output: isPerson ? process.stderr : undefined,
    prompt: 'Rack: ',
  });
  let isOpen = true;
  lines.once('close', () => (isOpen = false));
  const ask = (): void => (isPerson && isOpen ? lines.prompt() : undefined);
  if (isPerson) notice(`Finding words in ${name}. Type a rack, with ? for a blank. Ctrl-D ends.`);
  if (isPerson && pattern) notice(WHOLE_LIST);
  ask();
  let number = 0;
  let answered = 0;
  for await (const line of lines) {
    number++;
    try {
      if (line.trim() === '') continue;
      if (!json && !isPerson && answered++ > 0) print('');
      await answer(line);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (json) printJson({ error: error.code, message: error.message });
      if (isPerson) notice(error.message);
      else reportError(new InputError(error.code, `line ${number}: ${error.message}`));
    } finally {
      ask();
    }
  }
  if (isPerson) notice('');
  else if (pattern && number === 0) notice(`No rack was given. ${WHOLE_LIST}`);
}
