/** Version vectors: how many times each device has changed a record. They tell a later version from a concurrent one. */
import { LIMITS } from '../../online/limits.ts';

export type Clock = Readonly<Record<string, number>>;

/** Whether `clock` has seen every change that `other` has. */
export const hasSeen = (clock: Clock, other: Clock): boolean =>
  Object.entries(other).every(([device, count]) => (clock[device] ?? 0) >= count);

export function join(a: Clock, b: Clock): Clock {
  const devices = Object.keys({ ...a, ...b });
  return Object.fromEntries(devices.map((device) => [device, Math.max(a[device] ?? 0, b[device] ?? 0)]));
}

/** The clock after a change on `device`. Forgetting the earliest devices can only make versions look concurrent. */
export function tick(clock: Clock, device: string): Clock {
  const others = Object.entries(clock).filter(([other]) => other !== device);
  return { ...Object.fromEntries(others.slice(1 - LIMITS.syncClockDevices)), [device]: (clock[device] ?? 0) + 1 };
}
