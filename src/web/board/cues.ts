/** Sound and vibration, for those who have turned them on. The sounds are made here, so there is no file to fetch. */
import { preferences } from '../lib/preferences.ts';

/** A frequency in hertz, and a start and a length in seconds. */
type Note = readonly [frequency: number, start: number, length: number];

const tune = (gap: number, length: number, ...frequencies: number[]): Note[] =>
  frequencies.map((frequency, index) => [frequency, index * gap, length]);

/** `pulses` are milliseconds of vibration and of rest in turn. */
const CUES = {
  place: { notes: tune(0.004, 0.05, 1150, 380), pulses: [10] },
  lift: { notes: tune(0.004, 0.04, 760, 260), pulses: [6] },
  shuffle: { notes: tune(0.035, 0.04, 900, 640, 1050, 720, 840), pulses: [6, 40, 6] },
  play: { notes: tune(0.07, 0.22, 523, 659), pulses: [20] },
  turn: { notes: tune(0.12, 0.4, 659, 880), pulses: [40, 70, 40] },
  refuse: { notes: tune(0.11, 0.14, 220, 185), pulses: [70] },
  win: { notes: tune(0.12, 0.6, 523, 659, 784, 1047), pulses: [40, 60, 40, 60, 120] },
  end: { notes: tune(0.18, 0.6, 523, 440, 392), pulses: [120] },
};

export type Cue = keyof typeof CUES;

const VOLUME = 0.16;
/** A sound that the browser has held back for longer than this is no longer about anything. */
const LATE_MS = 400;

let audio: AudioContext | undefined;

export const canVibrate = (): boolean => 'vibrate' in navigator;

/** Safari lets sound start only during a tap, and stops it again whenever the page has been out of sight. */
export async function wakeSound(): Promise<AudioContext | undefined> {
  if (!preferences.get().sound) return undefined;
  try {
    audio ??= new AudioContext();
    if (audio.state !== 'running') await audio.resume();
    return audio;
  } catch {
    // The device has nothing to play it on.
    return undefined;
  }
}

async function sound(notes: readonly Note[]): Promise<void> {
  const asked = performance.now();
  const context = await wakeSound();
  if (!context || performance.now() - asked > LATE_MS) return;
  for (const [frequency, after, length] of notes) {
    const start = context.currentTime + after;
    const oscillator = new OscillatorNode(context, { type: 'triangle', frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.003);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}

export function cue(name: Cue): void {
  // Until the page has been touched, browsers refuse both.
  if (!navigator.userActivation.hasBeenActive) return;
  const { notes, pulses } = CUES[name];
  void sound(notes);
  if (preferences.get().vibration && canVibrate()) navigator.vibrate(pulses);
}
