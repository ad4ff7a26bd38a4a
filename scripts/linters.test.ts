import { ESLint } from 'eslint';
import stylelint from 'stylelint';
import { expect, test } from 'vitest';
import { inRoot, ROOT } from './lib/project.js';

const COMPONENT = inRoot('apps/web/src/features/talk/Offender.svelte');
const eslint = new ESLint({ cwd: ROOT });

const script = (code) => `<script lang="ts">${code}</script>`;

test.each([
  [script('URL.canParse("");'), 'baseline/use-baseline'],
  [script('new Intl.Segmenter();'), 'baseline/use-baseline'],
  ['<div popover="auto"></div>', 'no-restricted-syntax'],
  [script('import "../../screens/RoomScreen.svelte";'), 'import-x/no-restricted-paths'],
  [script('void import("../feed/Feed.svelte");'), 'import-x/no-restricted-paths'],
])('a feature may not hold %s', async (code, rule) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: COMPONENT });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([rule]);
});

test.each(['p { anchor-name: --a }', 'p:has(b) { color: red }'])(
  'a component’s style may not hold %s',
  async (css) => {
    const code = `<p></p><style>${css}</style>`;
    const { results } = await stylelint.lint({ code, codeFilename: COMPONENT, cwd: ROOT });
    expect(results[0].warnings.map(({ rule }) => rule)).toEqual(['plugin/browser-compat']);
  },
);
