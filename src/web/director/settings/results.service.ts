import { decodeText } from '../../../formats/text/decode.ts';
import { LIMITS } from '../../../online/limits.ts';
import { atPlace, printable } from '../../../rules/errors.ts';
import { parseResults } from '../../../tournament/files/results-file.ts';
import { readFile } from '../../storage/files.ts';

export interface ReadResults {
  readonly text: string;
  readonly divisions: readonly { readonly name: string; readonly rounds: number; readonly names: readonly string[] }[];
}

export const service = {
  /** The text of a file of results, with enough of its content to tell whether it was read rightly. */
  async read(file: File, encoding: string | undefined): Promise<ReadResults> {
    const bytes = await readFile(file, LIMITS.resultsBodyBytes);
    return atPlace(printable(file.name), () => {
      const text = decodeText(bytes, encoding);
      const divisions = parseResults(text, file.name).map(({ name, rounds, players }) => ({
        name,
        rounds: rounds.length,
        names: players.map((player) => player.name),
      }));
      return { text, divisions };
    });
  },
};
