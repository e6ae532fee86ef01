import { expect, it } from 'vitest';
import { Models } from '../../engine/models.ts';
import { readPackageData } from '../../node/files.ts';
import { InputError } from '../../rules/errors.ts';
import { getLayout, LAYOUT_NAMES } from '../../rules/layout.ts';
import { getTileSet, TILE_SET_NAMES } from '../../rules/tile-sets.ts';
import { suitsShippedNetwork } from './shipped-network.ts';

it('agrees with the engine on which tiles and boards have a network', async () => {
  const copy = { ...getTileSet('english'), name: 'mine' };
  const suited = [];
  for (const tileSet of [...TILE_SET_NAMES.map((name) => getTileSet(name)), copy]) {
    const models = new Models({ tileSet }, { readData: readPackageData });
    for (const layout of LAYOUT_NAMES.map((name) => getLayout(name))) {
      const found = !((await models.network(layout)) instanceof InputError);
      expect(suitsShippedNetwork(tileSet, layout), `${tileSet.name} on ${layout.name}`).toBe(found);
      if (found) suited.push(`${tileSet.name} ${layout.name}`);
    }
  }
  expect(suited).toEqual(['english standard', 'mine standard']);
});
