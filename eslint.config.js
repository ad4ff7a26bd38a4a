import js from '@eslint/js';
import baseline from 'eslint-plugin-baseline-js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { ALSO_SUPPORTED, BASELINE_YEAR } from './scripts/lib/browsers.js';
import { layers } from './scripts/lib/layers.js';

const TESTS = ['**/*.test.ts', '**/testing/**', 'apps/*/test/**', 'e2e/**', '**/*.config.ts'];

/** Forbids imports in the source under `folder`. Tests may reach further. */
function boundary(folder, forbidden, message) {
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: forbidden.join('|'), message }] }],
    },
  };
}

const ONE_WAY = 'Imports run one way: apps → client → protocol → rules.';
const APPS = '^@open-stakes/(server|web)|/apps/';
const IMPURE = '^node:|^@open-stakes/';

/** The directions of imports inside each package. */
const SERVER_BASE = ['rooms', ['problems.ts', 'settings.ts']];
const LAYERS = [
  layers('apps/web/src', ['screens', 'features', 'games', 'room', 'ui', 'routes.ts']),
  layers('apps/web/src/games', ['index.ts', ['tic', 'pips'], 'game.ts']),
  layers('apps/web/src/features', [
    'home',
    'practice',
    'export',
    'keyboard',
    'discord',
    'people',
    'replay',
    'board',
    'stage',
    'previously',
    'chronicle',
    'feed',
    'cast',
    'safety',
    'undo',
    'tray',
    'notebook',
    'prep',
    'ledger',
    'audience',
    'verification',
    'scenes',
    'talk',
    'sound',
    'joining',
    'pictures',
    'files',
  ]),
  layers('packages/rules/src', [
    'notes',
    'export',
    'engine',
    'moment',
    'table',
    'games',
    'dice',
    'core',
  ]),
  layers('packages/rules/src/games', ['crossover', ['tic', 'pips']]),
  layers('apps/server/src', [
    ['http', 'socket'],
    ['transfer', 'chronicle', 'discord'],
    'metrics.ts',
    ...SERVER_BASE,
  ]),
  layers('apps/server/src', ['storage', ...SERVER_BASE]),
  layers('packages/client/src', [
    'live-client.ts',
    ['sending', 'room', 'dice'],
    'connection',
    ['backoff.ts', 'http.ts'],
    ['platform.ts', 'room-error.ts', 'types.ts'],
  ]),
];

export default defineConfig(
  globalIgnores(['**/dist/', 'data/', 'test-results/', 'playwright-report/', 'e2e/release-1/web/']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: {
      globals: globals.node,
      parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] },
    },
    rules: {
      eqeqeq: 'error',
      'no-nested-ternary': 'error',
      'max-lines': ['error', { max: 300, skipBlankLines: true }],
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      // The compiler allows no enums here, and this rule would be a third of the linter's time.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['apps/web/src/**'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['apps/web/public/*.js'],
    languageOptions: { globals: globals.serviceworker },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    // svelte-check has the types that components pass to each other; ESLint sees them as `any`.
    files: ['**/*.js', '**/*.svelte', ...TESTS],
    extends: [ts.configs.disableTypeChecked],
  },
  {
    files: TESTS,
    languageOptions: { globals: globals.browser },
    rules: { 'max-lines': 'off' },
  },
  {
    files: ['{apps,packages}/*/src/**'],
    ignores: TESTS,
    plugins: { 'import-x': importX },
    settings: { 'import-x/resolver-next': [createNodeResolver()] },
    rules: { 'import-x/no-restricted-paths': ['error', { zones: LAYERS.flat() }] },
  },
  {
    // All that browsers run.
    files: ['apps/web/src/**', 'packages/*/src/**'],
    ignores: TESTS,
    plugins: { baseline },
    rules: {
      'baseline/use-baseline': [
        'error',
        {
          available: BASELINE_YEAR,
          ignoreFeatures: ALSO_SUPPORTED,
          includeWebApis: { preset: 'auto' },
          includeJsBuiltins: { preset: 'auto' },
        },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'SvelteAttribute[key.name=/^popover/]',
          message: 'The oldest browsers have no popovers.',
        },
      ],
    },
  },
  boundary('apps', ['^@open-stakes/(server|web)'], ONE_WAY),
  {
    files: ['apps/server/src/**'],
    ignores: [...TESTS, 'apps/server/src/storage/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(kysely|libsql|pg)$', message: 'All SQL is in storage/.' }] },
      ],
    },
  },
  boundary('packages/client', [APPS], ONE_WAY),
  boundary('packages/protocol', [APPS, '^@open-stakes/client'], ONE_WAY),
  boundary('packages/rules', [IMPURE], 'The rules are pure.'),
  {
    files: ['packages/rules/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'crypto', 'fetch', 'process', 'setInterval', 'setTimeout'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
);
