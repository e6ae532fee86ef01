/** Plays pairs of games on one thread. */
import { join } from 'node:path';
import { type ArenaPlayer, playArenaGame } from '../../engine/arena/game.ts';
import type { PlayerSpec } from '../../engine/arena/player-spec.ts';
import type { GameResult, PairResult } from '../../engine/arena/results.ts';
import { Engine } from '../../engine/engine.ts';
import type { LeavesHandle, NetworkHandle } from '../../engine/host/module.ts';
import { chooseAction } from '../../engine/players.ts';
import { formatGcg } from '../../formats/gcg/format.ts';
import type { Leaves } from '../../lexicon/leaves.ts';
import type { GameRules } from '../../rules/game-rules.ts';
import { gameState } from '../../rules/game-state.ts';
import { createGame } from '../../rules/game.ts';
import type { Layout } from '../../rules/layout.ts';
import { mixBits } from '../../rules/random.ts';
import { nodeModels, openLeaves } from '../engines.ts';
import { writeAtomically } from '../files.ts';
import { threadClock } from './cpu-time.ts';
import { type ExternalPlayer, startExternalEngine } from './external-engine.ts';

/** All that decides the games of a match. */
export interface MatchPlan {
  readonly players: readonly PlayerSpec[];
  readonly layout: Layout;
  readonly rules: GameRules;
  readonly seed: number;
  /** Whether the games are played wholly inside the kernel, which is far quicker but keeps only their scores. */
  readonly inKernel: boolean;
}

export interface PairsJob {
  readonly plan: MatchPlan;
  readonly pairs: readonly number[];
  readonly gcgFolder?: string;
}

export function canPlayInKernel({ kind }: PlayerSpec): boolean {
  return kind === 'greedy' || kind === 'expert' || kind === 'learned';
}

/** A list by seat as a list by player, or the other way round. */
const ordered = <T>(items: readonly T[], isSwapped: boolean): T[] => (isSwapped ? items.toReversed() : [...items]);

export class Arena {
  private readonly engine: Engine;
  private readonly leaves = new Map<string, Leaves>();
  private readonly engines = new Map<string, Engine>();
  private readonly externalPlayers = new Map<number, ExternalPlayer>();

  constructor(engine: Engine) {
    this.engine = engine;
  }

  async playPairs({ plan, pairs, gcgFolder }: PairsJob): Promise<PairResult[]> {
    const results: PairResult[] = [];
    for (const pair of pairs) {
      const games: GameResult[] = [];
      for (const isSwapped of [false, true]) {
        games.push(
          plan.inKernel
            ? await this.playInKernel(plan, pair, isSwapped)
            : await this.playRefereed(plan, pair, isSwapped, gcgFolder),
        );
      }
      results.push({ pair, games });
    }
    return results;
  }

  closeExternalEngines(): void {
    for (const external of this.externalPlayers.values()) external.close();
    this.externalPlayers.clear();
  }

  private async playInKernel(
    { players, layout, rules, seed }: MatchPlan,
    pair: number,
    isSwapped: boolean,
  ): Promise<GameResult> {
    const seats = await Promise.all(
      ordered(players, isSwapped).map(async (player) => ({
        leaves: this.handleFor(player),
        network: await this.networkFor(player, layout),
      })),
    );
    const playGame = this.engine.host.selfPlay(layout, rules, seats);
    const started = threadClock();
    const { scores, milliseconds: walls, moves } = playGame(seed, pair);
    // The kernel measures wall time, which is used only to divide the CPU time between the seats.
    const share = (threadClock() - started) / (walls[0] + walls[1] || 1);
    return {
      scores: ordered(scores, isSwapped),
      seconds: ordered(walls, isSwapped).map((wall) => Math.round(wall * share * 1e3) / 1e6),
      turns: ordered([Math.ceil(moves / 2), Math.floor(moves / 2)], isSwapped),
    };
  }

  private async playRefereed(
    plan: MatchPlan,
    pair: number,
    isSwapped: boolean,
    gcgFolder?: string,
  ): Promise<GameResult> {
    const { lexicon } = this.engine;
    const arenaPlayers: ArenaPlayer[] = [];
    for (const [place, player] of plan.players.entries()) arenaPlayers.push(await this.playerFor(player, place));
    const players = plan.players.map(({ name }, place) => ({ name: `${name}_${'AB'[place]}` }));
    const setup = { tileSet: lexicon.tileSet, layout: plan.layout, rules: plan.rules, lexicon: lexicon.name };
    const blank = createGame({ ...setup, players: ordered(players, isSwapped) });
    const seed = mixBits(plan.seed) * 2 ** 20 + pair * 101;
    const seats = ordered(arenaPlayers, isSwapped);
    const { game, seconds, turns, luck } = await playArenaGame(this.engine, blank, seats, seed);
    if (gcgFolder !== undefined)
      writeAtomically(join(gcgFolder, `${pair + 1}${isSwapped ? 'b' : 'a'}.gcg`), formatGcg(game));
    return {
      scores: ordered(gameState(game).scores, isSwapped),
      seconds: ordered(seconds, isSwapped).map((spent) => Math.round(spent * 1e4) / 1e4),
      turns: ordered(turns, isSwapped),
      luck: Math.round((isSwapped ? -luck : luck) * 1e5) / 1e5,
    };
  }

  private async playerFor(player: PlayerSpec, place: number): Promise<ArenaPlayer> {
    if (player.kind === 'engine' || player.kind === 'magpie') {
      const external = this.externalPlayers.get(place) ?? (await startExternalEngine(player));
      this.externalPlayers.set(place, external);
      return external;
    }
    const engine = this.engineFor(player);
    return {
      name: player.label,
      async choose(view, seed) {
        const started = threadClock();
        const options = { ...player, level: player.kind, seed, allowSlurs: true, clock: threadClock };
        return { action: await chooseAction(engine, view, options), seconds: (threadClock() - started) / 1000 };
      },
    };
  }

  private leavesIn(path: string): Leaves {
    const leaves = this.leaves.get(path) ?? openLeaves(path, this.engine.lexicon.tileSet);
    this.leaves.set(path, leaves);
    return leaves;
  }

  private handleFor({ kind, leaves }: PlayerSpec): LeavesHandle {
    if (kind === 'greedy') return 0;
    return leaves === undefined
      ? this.engine.host.ownLeaves
      : this.engine.host.useLeaves(`file ${leaves}`, this.leavesIn(leaves));
  }

  private async networkFor(player: PlayerSpec, layout: Layout): Promise<NetworkHandle> {
    if (player.kind !== 'learned') return 0;
    return this.engine.host.useNetwork(
      `file ${player.weights}`,
      await this.engineFor(player).models.networkOrNotice(layout),
    );
  }

  private engineFor({ leaves, weights }: PlayerSpec): Engine {
    if (leaves === undefined && weights === undefined) return this.engine;
    const key = JSON.stringify([leaves, weights]);
    const engine =
      this.engines.get(key) ??
      new Engine(this.engine.lexicon, {
        modelSource: nodeModels({ weights }),
        gaddag: this.engine.gaddag,
        leaves: leaves === undefined ? this.engine.leaves : this.leavesIn(leaves),
      });
    this.engines.set(key, engine);
    return engine;
  }
}
