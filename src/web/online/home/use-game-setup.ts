import { useState } from 'react';
import { useNavigate } from 'react-router';
import { NETWORK_PLAYERS } from '../../../formats/models/network.ts';
import type { ServerInfo } from '../../../online/accounts.ts';
import { createRules, type GameRules } from '../../../rules/game-rules.ts';
import { sameData } from '../../../rules/same-data.ts';
import type { TileSet } from '../../../rules/tile-set.ts';
import { getTileSet, TILE_SET_NAMES } from '../../../rules/tile-sets.ts';
import { usePreferences } from '../../lib/preferences.ts';
import { useCollection } from '../../storage/hooks.ts';
import { type Choices, savedChoices } from '../collections.ts';
import { call } from '../api/http.ts';
import { gamePath } from '../paths.ts';

const DEFAULT_CHOICES: Omit<Choices, 'lexicon'> = {
  opponents: [''],
  first: 'random',
  tiles: '',
  board: 'standard',
  rules: {},
  rated: false,
  spectators: true,
  listed: false,
};

/** The next game: the player's choices, narrowed to what this server has. */
export interface GameSetup {
  readonly choices: Choices;
  /** With nothing, it goes back to the usual game. */
  readonly change: (change?: Partial<Choices>) => void;
  /** The names of the tile sets that can spell the list, and of the one to be used. */
  readonly tileChoices: readonly string[];
  readonly tiles: string;
  /** Only for its usual rules. */
  readonly tileSet: TileSet;
  readonly rules: GameRules;
  readonly hasComputer: boolean;
  /** Whether a seat is for `learned`, which the server will give to `expert` as it has no network for the game. */
  readonly masterAsExpert: boolean;
  /** Makes the game and opens it. With a user, it is a challenge to that one person. */
  readonly start: (user?: string) => Promise<void>;
}

export function useGameSetup(server: ServerInfo): GameSetup | undefined {
  const navigate = useNavigate();
  const stored = useCollection(savedChoices);
  const [changed, setChanged] = useState<Partial<Choices>>();
  const preferred = usePreferences().lexicon;
  if (!stored) return undefined;
  const chosen = changed ?? stored.at(0)?.value;
  const wanted = { ...DEFAULT_CHOICES, lexicon: preferred, ...chosen };
  const list = server.lexicons.find(({ name }) => name === wanted.lexicon) ?? server.lexicons[0];
  const choices: Choices = {
    ...wanted,
    lexicon: list.name,
    tiles: list.tiles.includes(wanted.tiles) ? wanted.tiles : '',
    board: server.boards.includes(wanted.board) ? wanted.board : DEFAULT_CHOICES.board,
    opponents: wanted.opponents.map((level) => (server.levels.includes(level) ? level : '')),
  };
  // The large board needs the large bag, where the language has one.
  const tiles = choices.tiles || (list.tiles.find((name) => name.endsWith(`_${choices.board}`)) ?? list.tiles[0]);
  const tileSet = getTileSet(TILE_SET_NAMES.includes(tiles) ? tiles : 'english');
  const hasComputer = choices.opponents.some(Boolean);
  const hasNetwork = server.networks.some((network) =>
    sameData(network, { lexicon: list.name, tiles, board: choices.board }),
  );
  const masterAsExpert =
    choices.opponents.includes('learned') && (choices.opponents.length + 1 > NETWORK_PLAYERS || !hasNetwork);

  const change: GameSetup['change'] = (difference) => {
    const next = difference ? { ...chosen, ...difference } : {};
    setChanged(next);
    void savedChoices.put('last', next);
  };
  const start: GameSetup['start'] = async (user) => {
    const opponents = user === undefined ? choices.opponents.map((level) => (level ? { level } : {})) : [{ user }];
    const rated = choices.rated && !hasComputer;
    const body = {
      ...choices,
      tiles,
      opponents,
      rated,
      first: rated ? 'random' : choices.first,
      listed: choices.listed && user === undefined,
    };
    const game = await call('createGame', { body });
    await navigate(gamePath(game.id));
  };
  const rules = createRules(tileSet, choices.rules);
  return { choices, change, tileChoices: list.tiles, tiles, tileSet, rules, hasComputer, masterAsExpert, start };
}
