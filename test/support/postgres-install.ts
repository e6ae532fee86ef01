import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

export const IS_ROOT = process.getuid?.() === 0;
const DEBIAN_FOLDER = '/usr/lib/postgresql';
/** Root's own home would be closed to the user that the database runs as. */
const CONDA_FOLDER = join(IS_ROOT ? '/var/cache' : join(homedir(), '.cache'), 'rackful-postgres');

/** The folder of PostgreSQL's programs. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
    join(CONDA_FOLDER, 'bin'),
  ];
  return folders.find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

function run(command: string, ...args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, args, { env, stdio: ['ignore', 'ignore', 'inherit'] });
}

function installFromDebian(): void {
  // Left to itself, the package would also set up and start a database for the whole system.
  const setting = '/etc/postgresql-common/createcluster.d/rackful.conf';
  mkdirSync(dirname(setting), { recursive: true });
  writeFileSync(setting, 'create_main_cluster = false\n');
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'postgresql');
  rmSync(setting);
}

/** Installs PostgreSQL if it is missing: Debian's when run as root, and otherwise conda-forge's, with micromamba. */
export function installPostgres(): void {
  if (findPostgres()) return;
  console.warn('installing PostgreSQL for the tests');
  if (IS_ROOT && existsSync('/usr/bin/apt-get')) installFromDebian();
  if (findPostgres()) return;
  run('micromamba', 'create', '-y', '-q', '-p', CONDA_FOLDER, '--override-channels', '-c', 'conda-forge', 'postgresql');
}
