import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Rolldown } from 'vite';
import { BUILD_TARGETS } from '../../scripts/lib/browsers.js';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

/**
 * Left alone, the bundler makes a file of every shared part, and a slow line waits for each. A
 * group is one file of the modules that match and all that they import, less the groups before it.
 */
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: 'entry', tags: ['$initial'] },
  { name: 'home-and-rules', test: /HomeScreen\.svelte$/ },
  { name: 'inside', test: /inside\.ts$/ },
  { name: 'RoomScreen', test: /RoomScreen\.svelte$/ },
  { name: 'first-roll', test: /(TakeDice|Confrontations|RollWords|Aim|CommitmentDialog)\.svelte$/ },
  { name: 'controls', test: /lucide|src[\\/]ui[\\/]\w+\.svelte$/, minShareCount: 2 },
  { name: 'files', test: /features[\\/](files|pictures)[\\/]|DraftNotices/, minShareCount: 2 },
  { name: 'links', test: /features[\\/]people[\\/](SecretLink|Reach|QrCode|own-key)\./ },
  { name: 'GmDock', test: /(GmDock|TicDesk|GmNotices|GmWelcome|CastTools|NotesPane)\.svelte$/ },
];

export default defineConfig({
  // Relative to the page's <base>, which the server sets, so that one build serves any sub-path.
  base: './',
  plugins: [svelte()],
  build: {
    target: BUILD_TARGETS,
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: { groups } } },
  },
  server: {
    proxy: { '/api': { target: server }, '/socket.io': { target: server, ws: true } },
  },
});
