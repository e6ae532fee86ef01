// Installs what is missing, then builds. It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { mendGlobalInstall, refillDependencies } from './global-install.js';

/** From Node 22 SQLite comes prebuilt, and no package needs its install script. Node 20 has another, which may not build. */
const HAS_PREBUILT_SQLITE = Number.parseInt(process.versions.node, 10) >= 22;

function run(command, args, env = process.env) {
  const shell = process.platform === 'win32' && command === 'npm';
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], env, shell });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  return Object.entries(packages).every(([path, { version, optional, devOptional }]) => {
    const isNeeded = path === 'node_modules/better-sqlite3-v13' ? HAS_PREBUILT_SQLITE : !optional && !devOptional;
    if (path === '' || !isNeeded) return true;
    const manifest = `${path}/package.json`;
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
  });
}

function install(args) {
  // `npm install -g` from a git URL comes here with no development packages, and with settings that point elsewhere.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|location|dry_run)$/i.test(name),
  );
  // Where SQLite has to be compiled, full optimisation takes minutes.
  const env = { CFLAGS: '-O1', ...Object.fromEntries(inherited), RACKFUL_INSTALLING: '1' };
  run('npm', ['install', ...args, '--no-save', '--no-audit', '--no-fund'], env);
}

// The install below runs `prepare`, and so this script, again; the outer run does the building.
if (!process.env.RACKFUL_INSTALLING) {
  const mended = mendGlobalInstall();
  if (!isInstalled()) install(['--include=dev', ...(HAS_PREBUILT_SQLITE ? ['--ignore-scripts'] : [])]);
  run(process.execPath, ['--import', 'tsx', 'scripts/build.ts']);
  if (mended) refillDependencies(mended, install);
}
