/** Study history on disk: one file that is only ever appended to, with a page of the log on each line. */
import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseJson } from '../../formats/text/json.ts';
import { InputError, printable } from '../../rules/errors.ts';
import { CardBox } from '../../study/cards/card-box.ts';
import type { Card } from '../../study/cards/card.ts';
import { formatLogPage, isLogPage, LOG_VERSION, parseLogPage } from '../../study/cards/log.ts';
import { accessing, homePath, readBytes } from '../files.ts';

export interface HistoryOptions {
  readonly path?: string;
  /** Hears of lines that cannot be read. They are passed over and left in the file. */
  readonly onNotice?: (message: string) => void;
}

const NEWLINE = 10;

const historyPath = (): string => homePath('study', 'cards.jsonl');

function append(path: string, cards: readonly Card[]): void {
  // The break comes first, so that a line cut short by a crash cannot spoil the next.
  const line = `\n${JSON.stringify({ version: LOG_VERSION, cards: formatLogPage(cards) })}`;
  accessing('write', path, () => {
    mkdirSync(dirname(path), { recursive: true });
    // Given a string, Node 20 ignores `flush`.
    appendFileSync(path, Buffer.from(line), { flush: true });
  });
}

function* readPages({ path = historyPath(), onNotice }: HistoryOptions): Generator<Card[]> {
  if (!existsSync(path)) return;
  const bytes = readBytes(path, Infinity);
  const decoder = new TextDecoder();
  for (let start = 0, end = 0, line = 1; start < bytes.length; start = end + 1, line++) {
    end = bytes.indexOf(NEWLINE, start);
    if (end < 0) end = bytes.length;
    const text = decoder.decode(bytes.subarray(start, end));
    if (text.trim() === '') continue;
    const { version, cards } = Object(parseJson(text)) as { version?: unknown; cards?: unknown };
    if (typeof version === 'number' && version > LOG_VERSION) {
      const message = `${printable(path)}: line ${line} was saved by a later release of Rackful: update to open it`;
      throw new InputError('later-release', message);
    }
    if (isLogPage(cards)) yield parseLogPage(cards);
    else onNotice?.(`${path}: line ${line} is damaged, and was passed over`);
  }
}

export function openCardBox(options: HistoryOptions = {}): CardBox {
  const box = new CardBox((cards) => append(options.path ?? historyPath(), cards));
  for (const page of readPages(options)) box.load(page);
  return box;
}
