import { type ReactNode, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import type { TileSet } from '../../../rules/tile-set.ts';
import { spellWord } from '../../../rules/tile-text.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useLocalQuery } from '../../lib/query.ts';
import { Definition } from '../definition.tsx';
import type { WordRow } from './finder.service.ts';
import { finder } from './finder.ts';

interface WordDialogProps {
  readonly list: string;
  readonly tileSet: TileSet;
  readonly row: WordRow;
  readonly onClose: () => void;
}

export function WordDialog({ list, tileSet, row: { tiles, front, back }, onClose }: WordDialogProps): ReactNode {
  const { t } = useTranslation('words');
  const anagrams = useLocalQuery(useCallback(() => finder.anagrams(list, tiles), [list, tiles])).value;
  const facts = {
    frontHooks: front.map((letter) => spellWord(tileSet, [letter, ...tiles])),
    backHooks: back.map((letter) => spellWord(tileSet, [...tiles, letter])),
    anagrams,
  };
  return (
    <Dialog title={spellWord(tileSet, tiles)} onClose={onClose}>
      <Definition list={list} tileSet={tileSet} word={tiles} />
      <dl className="word-facts">
        {Object.entries(facts).map(([name, related]) => (
          <div key={name}>
            <dt>{t(name)}</dt>
            <dd>{related?.length === 0 ? t('none') : related?.join(', ')}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
