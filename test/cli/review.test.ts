import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rackful, temporaryFile, temporaryFolder } from '../support/cli.ts';

const GAME = '#player1 a Ann\n#player2 b Bob\n>a: BEJKOUX 8G BOX +24 24\n>b: AV H7 V.A +6 6\n';
const review = (args, options) => rackful(['review', ...args, '--rollouts', '400', '--threads', '1'], options);

describe('rackful review', () => {
  it('gives each turn as JSON, with null for one that it cannot judge, whatever the threads', () => {
    const file = temporaryFile('game.gcg', GAME);
    const { status, json } = review([file, '--json']);
    expect(status).toBe(0);
    expect(json[0].turns).toMatchObject([
      { player: 'Ann', played: '8G BOX', best: expect.stringContaining('JUKEBOX'), grade: 'blunder', mistake: true },
      { player: 'Bob', played: 'H7 V(O)A', best: null, equityLoss: null, winLoss: null, phonies: ['VOA'] },
    ]);
    expect(json[0].turns[0].equityLoss).toBeGreaterThan(60);
    expect(json[0].turns[0].winLoss).toBeGreaterThan(0.1);
    expect(rackful(['review', file, '--json', '--rollouts', '400', '--threads', '2']).json).toEqual(json);
  });

  it("prints a table with reasons, and makes cards of a player's missed words once", () => {
    const home = temporaryFolder();
    const { stdout, stderr } = review(['-', '--player', 'ann'], { input: GAME, home });
    expect(stdout).toMatch(/Ann +BEJKOUX +8G BOX .*Blunder\n +→ Missed the bingo/);
    expect(stdout).toMatch(/Accuracy +\d+% +–/);
    expect(stderr).toContain('1 missed word is now due');
    expect(readFileSync(join(home, 'study/cards.jsonl'), 'utf8')).toContain('BEJKOUX');
    expect(review(['-', '--player', 'ann'], { input: GAME, home }).stderr).toBe('');
  });

  it("takes back the first player's cards when the game is reviewed as another", () => {
    const home = temporaryFolder();
    for (const player of ['ann', 'bob'])
      expect(review(['-', '--player', player], { input: GAME, home }).stderr).toContain('1 missed word is now due');
    expect(rackful(['quiz', 'cards'], { home }).stdout).toMatch(/^Cards +1$/m);
  });

  it('does a folder, goes on past a bad file, and writes GCG files or one page', () => {
    const [folder, out] = [temporaryFolder(), temporaryFolder()];
    const files = { 'a.gcg': GAME, 'b.gcg': `${GAME}>a: nonsense\n`, 'c.gcg': GAME };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const { status, stderr, json } = review([folder, '--to', 'gcg', '--out', out, '--json']);
    expect(status).toBe(2);
    expect(stderr).toMatch(/b\.gcg: line 5/);
    expect(json.map(({ turns, error }) => turns?.length ?? typeof error)).toEqual([2, 'string', 2]);
    expect(readdirSync(out)).toEqual(['a.gcg', 'c.gcg']);
    expect(readFileSync(join(out, 'a.gcg'), 'utf8')).toContain('#note [review] Blunder');

    const { stdout } = review([folder, '--to', 'html', '--language', 'fr']);
    expect(stdout.match(/<html lang="fr">|<article>|Bingo manqué :/g)).toHaveLength(5);
  });
});
