import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { BUILD_TARGETS } from '../../scripts/lib/browsers.js';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

export default defineConfig({
  // Relative to the page's <base>, which the server sets, so that one build serves any sub-path.
  base: './',
  plugins: [svelte()],
  build: {
    target: BUILD_TARGETS,
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  server: {
    proxy: { '/api': { target: server }, '/socket.io': { target: server, ws: true } },
  },
});
