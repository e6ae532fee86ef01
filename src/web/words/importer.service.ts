import { encodeLexiconTransfer } from '../../formats/lexicon-transfer.ts';
import { parseLexicon } from '../../formats/lexicon-source.ts';
import { type ListReport, MAX_LIST_BYTES } from '../../formats/word-list.ts';
import { atPlace, printable } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { readFile } from '../storage/files.ts';

const REJECTIONS_SHOWN = 5;

export const service = {
  /** Reads a user's list, and packs it for the page to store. */
  async read(file: File, tileSet: TileSet): Promise<{ bytes: Uint8Array; definitions: number; report: ListReport }> {
    const source = await readFile(file, MAX_LIST_BYTES);
    const { lexicon, definitions, report } = atPlace(printable(file.name), () =>
      parseLexicon(source, file.name, tileSet),
    );
    return {
      bytes: encodeLexiconTransfer(lexicon, definitions),
      definitions: definitions.size,
      report: { ...report, rejections: report.rejections.slice(0, REJECTIONS_SHOWN) },
    };
  },
};
