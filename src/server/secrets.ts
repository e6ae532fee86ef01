import { createHash, randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';

const ALPHANUMERIC = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
/** No two of these look alike. */
const LEGIBLE = 'ABCDEFGHJKMNPQRSTVWXYZ23456789';

function randomText(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');
}

/** 71 bits: a game that is not listed cannot be found by guessing. */
export const newId = (): string => randomText(ALPHANUMERIC, 12);
export const newInvite = (): string => randomText(ALPHANUMERIC, 16);
export const newToken = (): string => randomBytes(32).toString('base64url');

/** What a person can copy from one screen to another, such as K7QM-2XWD-9FTB. Three groups are 58 bits. */
export const newCode = (groups = 3): string => Array.from({ length: groups }, () => randomText(LEGIBLE, 4)).join('-');

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** The id of what a user makes. With a `key` it is always the same, so that a request sent twice makes one. */
export const idFor = (user: string, key: string | undefined): string =>
  key === undefined ? newId() : sha256(`${user} ${key}`).slice(0, 18);

/** The same however the code is typed: in either case, with or without its dashes. */
export const hashCode = (code: string): string => sha256(code.toUpperCase().replace(/[\s\p{Pd}]/gu, ''));

export const sameSecret = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(sha256(a)), Buffer.from(sha256(b)));

/** N, r and p. It takes 32 MB and about a quarter of a second, off the event loop. */
const COST = [2 ** 15, 8, 3];

function deriveKey(password: string, salt: string, [N, r, p]: readonly number[]): Promise<string> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, { N, r, p, maxmem: 256 * N * r }, (error, key) =>
      error ? reject(error) : resolve(key.toString('base64url')),
    );
  });
}

/** The hash names its own cost, so that the cost can be raised and old passwords still work. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  return ['scrypt', ...COST, salt, await deriveKey(password, salt, COST)].join('$');
}

/** It takes as long without a hash as with one. */
export async function isPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, N, r, p, salt, key] = (hash ?? `scrypt$${COST.join('$')}$$`).split('$');
  return sameSecret(await deriveKey(password, salt, [N, r, p].map(Number)), key);
}

export const newBagSeed = (): string => randomBytes(32).toString('hex');
