import type { ReactNode } from 'react';
import type { TileSet } from '../../rules/tile-set.ts';
import { MoveText } from '../board/move-text.tsx';

const PLAY = /(\b(?:\d{1,2}[A-Z]|[A-Z]\d{1,2}) [\p{L}\p{M}()[\]·]+)/u;

/** A sentence that names squares only as the start of plays, with the blanks in those plays drawn as blanks. */
export function Sentence({ tileSet, text }: { tileSet: TileSet; text: string }): ReactNode {
  return text
    .split(PLAY)
    .map((part, index) => (index % 2 === 0 ? part : <MoveText key={index} tileSet={tileSet} text={part} />));
}
