// To prepare a package from a git URL, npm runs a second `npm install` in a temporary clone. Under `-g` that one is global
// too: it moves the folder being installed aside and links the clone in its place, which breaks the install. This undoes it.
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the folder being installed, if it had to be put back. */
export function mendGlobalInstall() {
  const { _PACOTE_NO_PREPARE_: preparing, npm_config_global_prefix: prefix } = process.env;
  if (!preparing || !prefix) return undefined;
  const modules = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const target = join(modules, 'rackful');
  const isLink = existsSync(target) && lstatSync(target).isSymbolicLink();
  if (!isLink || realpathSync(target) !== realpathSync('.')) return undefined;

  // An older Rackful that is being replaced has been moved aside too, but only it has a manifest yet.
  const isUnfinished = (name) => name.startsWith('.rackful-') && !existsSync(join(modules, name, 'package.json'));
  const aside = readdirSync(modules).find(isUnfinished);
  unlinkSync(target);
  if (aside) renameSync(join(modules, aside), target);
  else mkdirSync(target);
  return target;
}

/**
 * The first npm was unpacking dependencies there all the while, and may have lost some files. With no lock file it chose
 * what a plain install chooses, so one of those fills the gaps.
 */
export function refillDependencies(target, install) {
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const folder = mkdtempSync(join(tmpdir(), 'rackful-'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies, optionalDependencies }));
  install(['--prefix', folder, '--ignore-scripts', '--no-bin-links', '--no-package-lock']);
  rmSync(join(folder, 'node_modules', '.package-lock.json'), { force: true });
  cpSync(join(folder, 'node_modules'), join(target, 'node_modules'), { recursive: true });
  rmSync(folder, { recursive: true });
}
