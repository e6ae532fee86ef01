import { beforeAll, expect, it } from 'vitest';
import { rowsWith } from '../../../test/support/games.ts';
import { parseCgp } from '../../formats/cgp.ts';
import { openEngine } from '../../node/engines.ts';
import { openLexicon } from '../../node/lexicon/open.ts';
import { getLayout } from '../../rules/layout.ts';
import { defaultPlayRules } from '../../rules/position.ts';
import { fitNetwork } from '../training/network.ts';
import { SAMPLE, sampleBytes } from './samples.ts';
import { makeSamples } from '../training/samples.ts';

const layout = getLayout('standard');
const position = parseCgp(`${rowsWith('7CAT5')} DEILRUW/ 0/10 0`);
let engine;
let network;

beforeAll(async () => {
  engine = openEngine(await openLexicon());
  network = await engine.models.network(layout);
});

it('outscores static play', { tags: 'long' }, () => {
  const { host } = engine;
  const players = [host.useNetwork('own', network), 0].map((handle) => ({ leaves: host.ownLeaves, network: handle }));
  let spread = 0;
  for (const seat of [0, 1]) {
    const playGame = host.selfPlay(layout, defaultPlayRules(host.tileSet), seat === 0 ? players : players.toReversed());
    for (let game = 0; game < 600; game++) {
      const { scores } = playGame(7, game);
      spread += scores[seat] - scores[1 - seat];
    }
  }
  expect(spread).toBeGreaterThan(1200);
});

it('learns a planted rule, which survives rounding to whole numbers', () => {
  // Every sample is told that keeping an E is worth twenty points more than it was found to be.
  const E = 5;
  const samples = makeSamples(engine, { layout, seed: 1, from: 0, to: 8 });
  const view = new DataView(samples.buffer);
  for (let at = 0; at < samples.length; at += sampleBytes(layout)) {
    for (let move = 0; move < samples[at + SAMPLE.count]; move++) {
      const kept = samples[at + SAMPLE.moves + 16 * move + 15];
      const keepsE = samples
        .subarray(at + SAMPLE.rack, at + SAMPLE.rack + 7)
        .some((tile, slot) => tile === E && (kept >> slot) & 1);
      const lead = at + SAMPLE.targets + 8 * move + 4;
      view.setFloat32(lead, view.getFloat32(lead, true) + (keepsE ? 20 : 0), true);
    }
  }
  const fitted = fitNetwork(engine, [samples], { layout, seed: 1, epochs: 50, command: '' }).network;
  const gains = (withE) =>
    engine.host
      .evaluateMoves(position, fitted, 64)
      .flatMap(({ leave, finalLead, equity }) => (leave.includes(E) === withE ? [finalLead - equity] : []));
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  expect(mean(gains(true)) - mean(gains(false))).toBeGreaterThan(6);
});
