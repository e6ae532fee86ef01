/** Scores stay on the device until the server has answered. A `SendQueue` would need an account. */
import type { ScoreReport } from '../../online/tournaments.ts';
import { readNote, writeNote } from '../board/game-notes.ts';
import { observable } from '../lib/observable.ts';
import { call, codeOf, retry } from '../online/api/http.ts';
import { newId } from '../storage/collection.ts';
import { toastError } from '../ui/toast.tsx';
import { noteTournament } from './use-tournament.ts';

const NOTE = 'unsent scores';

interface Unsent {
  readonly tournament: string;
  readonly report: ScoreReport;
}

interface Delivery extends Unsent {
  readonly state: 'sending' | 'delayed' | 'refused';
  readonly error?: unknown;
}

export const deliveries = observable<readonly Delivery[]>([]);

const sameGame = (a: Unsent, b: Unsent): boolean =>
  a.tournament === b.tournament && a.report.pairing === b.report.pairing;

const stored = (): Unsent[] => [readNote(NOTE) ?? []].flat() as Unsent[];

function deviceId(): string {
  const known = readNote('device');
  const id = typeof known === 'string' ? known : newId();
  writeNote('device', id);
  return id;
}

async function deliver(unsent: Unsent): Promise<void> {
  const { tournament: id, report } = unsent;
  const others = <T extends Unsent>(all: readonly T[]): T[] => all.filter((other) => !sameGame(other, unsent));
  const show = (state: Delivery['state'], error?: unknown): void =>
    deliveries.set([...others(deliveries.get()), { ...unsent, state, error }]);
  writeNote(NOTE, [...others(stored()), unsent]);
  show('sending');
  try {
    noteTournament(
      await retry(
        () => call('reportScores', { id, body: report }),
        () => show('delayed'),
      ),
    );
    deliveries.set(others(deliveries.get()));
  } catch (error) {
    show('refused', error);
    // The form that would say so goes with its game.
    if (['has-result', 'no-such-pairing'].includes(codeOf(error))) toastError(error);
  }
  writeNote(NOTE, others(stored()));
}

export function sendReport(tournament: string, report: Omit<ScoreReport, 'device'>): void {
  const unsent = { tournament, report: { ...report, device: deviceId() } };
  if (!deliveries.get().some((other) => sameGame(other, unsent) && other.state !== 'refused')) void deliver(unsent);
}

/** Sends what an earlier visit has left. */
export function resumeReports(): void {
  for (const unsent of stored()) if (!deliveries.get().some((other) => sameGame(other, unsent))) void deliver(unsent);
}
