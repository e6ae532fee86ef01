import { existsSync } from 'node:fs';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { OwnDefinitions } from '../../lexicon/senses.ts';
import { attempt, InputError } from '../../rules/errors.ts';
import type { TableCache } from '../../study/search/playability.ts';
import type { SearchSources } from '../../study/search/word-search.ts';
import { homePath, readBytes, readPackageData, writeAtomically } from '../files.ts';
import { defineWord, openOwnDefinitions } from '../lexicon/data.ts';
import { type LexiconRequest, openLexicon } from '../lexicon/open.ts';

function tablesOnDisk(onNotice: LexiconRequest['onNotice']): TableCache {
  const pathOf = (fingerprint: string): string => homePath('study', `${fingerprint}.playability`);
  return {
    read: (fingerprint) => (existsSync(pathOf(fingerprint)) ? readBytes(pathOf(fingerprint), Infinity) : undefined),
    write(fingerprint, bytes) {
      const error = attempt(() => writeAtomically(pathOf(fingerprint), bytes));
      if (error instanceof InputError) onNotice?.(`${error.message}, so these games will be played again next time`);
    },
  };
}

/** `request` is what the lexicon was opened with. */
export function searchSources(lexicon: Lexicon, request: LexiconRequest = {}): SearchSources {
  const { tileSet } = lexicon;
  const { onNotice } = request;
  let own: OwnDefinitions | undefined;
  return {
    openLexicon: (name) => openLexicon({ lexicon: name, tileSet, onNotice }),
    openEngine: async () => (await import('../engines.ts')).openEngine(lexicon),
    define: (word) => defineWord(tileSet, word, (own ??= openOwnDefinitions(request.lexicon ?? lexicon.name, tileSet))),
    readData: readPackageData,
    tables: tablesOnDisk(onNotice),
  };
}
