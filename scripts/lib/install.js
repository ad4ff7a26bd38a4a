import { manifest } from './project.js';
import { fail, succeeds } from './run.js';
import { unlessFresh } from './stamp.js';

const DEPENDENCIES = {
  stamp: 'node_modules/.open-stakes-installed',
  inputs: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  output: 'node_modules/.pnpm',
};

// npm hands its own flags down, and these would make npx and pnpm do something else.
const WITHOUT_NPM_FLAGS = {
  npm_config_global: 'false',
  npm_config_dry_run: 'false',
  npm_config_prefix: undefined,
  npm_config_location: undefined,
};

/** Installs the workspace with the pinned pnpm, which needs nothing but npm. */
export function install() {
  return unlessFresh(DEPENDENCIES, () => {
    console.error('Installing dependencies…');
    const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
    const pnpm = ['--yes', manifest().packageManager, 'install', ...flags];
    if (!succeeds('npx', pnpm, WITHOUT_NPM_FLAGS)) {
      fail('The dependencies could not be installed. The reason is above.');
    }
  });
}
