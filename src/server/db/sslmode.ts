/** Makes `sslmode` mean what it means to psql. The driver does so on request, but never tries a second way. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { InputError, quote } from '../../rules/errors.ts';

const ATTEMPTS: ReadonlyMap<string, readonly string[]> = new Map([
  ['disable', ['disable']],
  ['allow', ['disable', 'require']],
  ['prefer', ['require', 'disable']],
  ['require', ['require']],
  ['verify-ca', ['verify-ca']],
  ['verify-full', ['verify-full']],
]);

/** The URLs to give the driver, in order, until one connects. */
export function urlsToTry(url: string): string[] {
  const [address] = url.split('#');
  const given = new URLSearchParams(address.split('?').slice(1).join('?'));
  const { PGSSLMODE, PGSSLROOTCERT } = process.env;
  const sslmode = given.get('sslmode') || PGSSLMODE;
  // `ssl=true` and `no-verify` are the driver's own, and keep its meaning.
  if (sslmode === 'no-verify' || (given.has('ssl') && !given.has('sslmode'))) return [url];

  const rootCert =
    given.get('sslrootcert') || PGSSLROOTCERT || [join(homedir(), '.postgresql', 'root.crt')].find(existsSync);
  // Whoever names a certificate and no mode is not to be let down to plain text.
  const wantsTls = rootCert === 'system' || [...given.keys()].some((name) => name.startsWith('ssl'));
  const mode = sslmode || (wantsTls ? 'verify-full' : 'prefer');
  const attempts = ATTEMPTS.get(mode);
  if (!attempts) {
    throw new InputError('bad-database', `sslmode is ${quote(mode)}: choose from ${[...ATTEMPTS.keys()].join(', ')}`);
  }
  return attempts.map((attempt) => {
    const sslrootcert = attempt === 'disable' || rootCert === 'system' ? '' : (rootCert ?? '');
    // Anyone can get a certificate from a public authority, so with those the host's name is checked too.
    const trustsPublic = attempt !== 'disable' && !sslrootcert && (attempt === 'verify-ca' || rootCert === 'system');
    const settings = { uselibpqcompat: 'true', sslmode: trustsPublic ? 'verify-full' : attempt, sslrootcert };
    // Of two parameters with one name, the driver takes the later.
    return `${address}${address.includes('?') ? '&' : '?'}${new URLSearchParams(settings).toString().replaceAll('%2F', '/')}`;
  });
}
