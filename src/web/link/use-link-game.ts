/** Refereeing a game by link on this device, which knows both racks and gives the page only one. */
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import { parseLinkCode } from '../../formats/link/code.ts';
import { type LinkGame, replayLinkGame, withMove, wordsToJudge } from '../../formats/link/link-game.ts';
import type { ListJudge } from '../../formats/link/list-check.ts';
import { gameState } from '../../rules/game-state.ts';
import { viewOf } from '../../rules/game-view.ts';
import type { Game } from '../../rules/game.ts';
import type { Action } from '../../rules/referee.ts';
import { sameData } from '../../rules/same-data.ts';
import type { Tile } from '../../rules/tiles.ts';
import { preferences } from '../lib/preferences.ts';
import { workerService } from '../worker/client.ts';
import type { LinkCopy } from './collections.ts';
import { progressOf } from './copies.ts';
import type { service } from './link.service.ts';

const lists = workerService<typeof service>('link');

export interface OpenLinkGame {
  readonly link: LinkGame;
  /** As this device's player may see it. */
  readonly view: Game;
  readonly judge: ListJudge;
  /** Makes and stores a move. It gives the game after it, if the opponent now needs a link. */
  readonly perform: (action: Action) => Promise<Game | undefined>;
  readonly markSent: () => void;
}

/** The table starts afresh when its equipment is a new object, as it is each time that a code is read. */
function useParsed(code: string): LinkGame {
  const parsed = useMemo(() => parseLinkCode(code), [code]);
  const [setup, setSetup] = useState(parsed.setup);
  if (!sameData(setup, parsed.setup)) setSetup(parsed.setup);
  return useMemo(() => ({ setup, moves: parsed.moves }), [setup, parsed]);
}

export function useLinkGame(copy: LinkCopy, save: (copy: LinkCopy) => void): OpenLinkGame {
  const { code, seat, list } = copy;
  const link = useParsed(code);
  const { tileSet } = link.setup;
  const view = useMemo(() => viewOf({ ...replayLinkGame(link), lexicon: list }, seat), [link, list, seat]);
  const judge = useMemo((): ListJudge => (words) => lists.judge(list, tileSet, words), [list, tileSet]);

  // Another tab may store a later link while the Worker is asked or the share sheet is open.
  const latest = useRef(copy);
  useLayoutEffect(() => void (latest.current = copy), [copy]);
  const update = (change: Partial<LinkCopy>): boolean => {
    if (latest.current.code !== code) return false;
    save((latest.current = { ...latest.current, ...change }));
    return true;
  };

  return {
    link,
    view,
    judge,
    async perform(action) {
      const words = wordsToJudge(view, action);
      const { valid, fingerprint } = await judge(words);
      const isWord = (letters: readonly Tile[]): boolean => valid[words.findIndex((word) => sameData(word, letters))];
      const next = withMove(link, seat, action, { isWord, fingerprint, coordinates: preferences.get().coordinates });
      const game = replayLinkGame(next);
      const { turn, phase } = gameState(game);
      const unsent = turn !== seat || phase === 'over';
      return update({ ...progressOf(next), unsent }) && unsent ? viewOf(game, seat) : undefined;
    },
    markSent() {
      if (latest.current.unsent) update({ unsent: false });
    },
  };
}
