import { BROWSERSLIST } from './scripts/lib/browsers.js';

/** Finishing touches. A browser that lacks one skips it, and the page works as well. */
const OPTIONAL = [
  'properties.-webkit-tap-highlight-color',
  'properties.accent-color',
  'properties.align-content.flex_context.safe_unsafe',
  'properties.contain-intrinsic-size',
  'properties.content-visibility',
  'properties.field-sizing',
  'properties.paint-order',
  'properties.resize',
  'properties.scrollbar-color',
  'properties.scrollbar-width',
  'properties.text-wrap',
];

export default {
  plugins: ['stylelint-browser-compat'],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    'plugin/browser-compat': [true, { browserslist: BROWSERSLIST, allow: { features: OPTIONAL } }],
  },
  overrides: [{ files: ['**/*.svelte'], customSyntax: 'postcss-html' }],
};
