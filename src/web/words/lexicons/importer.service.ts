import { encodeLexiconTransfer } from '../../../formats/lexicon/transfer.ts';
import { isKwg, parseLexicon } from '../../../formats/lexicon/source.ts';
import { type ListReport, MAX_LIST_BYTES } from '../../../formats/word-list/report.ts';
import { type ListOptions, previewColumns } from '../../../formats/word-list/word-list.ts';
import { forEachWord } from '../../../lexicon/graph.ts';
import type { Lexicon } from '../../../lexicon/lexicon.ts';
import { atPlace, InputError, printable } from '../../../rules/errors.ts';
import type { TileSet } from '../../../rules/tile-set.ts';
import { spellWord } from '../../../rules/tile-text.ts';
import { readFile } from '../../storage/files.ts';

const REJECTIONS_SHOWN = 5;
const EXAMPLES_SHOWN = 6;

export interface ReadList {
  readonly bytes: Uint8Array;
  readonly definitions: number;
  readonly report: ListReport;
  /** A few of its words, from first to last. */
  readonly examples: readonly string[];
}

function examplesOf({ graph, tileSet }: Lexicon, words: number): string[] {
  const step = Math.max(1, Math.floor((words - 1) / (EXAMPLES_SHOWN - 1)));
  const examples: string[] = [];
  let index = 0;
  forEachWord(graph, (letters, length) => {
    if (index++ % step === 0) examples.push(spellWord(tileSet, Array.from(letters.subarray(0, length))));
  });
  return examples.slice(0, EXAMPLES_SHOWN);
}

export const service = {
  /** Reads a user's list, and packs it for the page to store. */
  async read(file: File, tileSet: TileSet, options: ListOptions): Promise<ReadList> {
    const source = await readFile(file, MAX_LIST_BYTES);
    const { lexicon, definitions, report } = atPlace(printable(file.name), () =>
      parseLexicon(source, file.name, tileSet, options),
    );
    return {
      bytes: encodeLexiconTransfer(lexicon, definitions),
      definitions: definitions.size,
      report: { ...report, rejections: report.rejections.slice(0, REJECTIONS_SHOWN) },
      examples: examplesOf(lexicon, report.words),
    };
  },

  /** The first rows of a list that has columns. What is wrong with a file is for `read` to say. */
  async preview(file: File, tileSet: TileSet, encoding: string | undefined): Promise<(readonly string[])[]> {
    try {
      const source = await readFile(file, MAX_LIST_BYTES);
      return isKwg(source, file.name) ? [] : previewColumns(source, encoding, tileSet);
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  },
};
