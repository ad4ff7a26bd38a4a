// `npm run dev`: Vite serves the web app with hot reload, and passes the rest to the server, which
// restarts whenever its sources change.
import { spawn } from 'node:child_process';
import { install } from './lib/install.js';
import { inRoot, ROOT } from './lib/project.js';

await install();
const { createServer } = await import('vite');

const port = Number(process.env.PORT ?? 3000);
const serverPort = port + 1;
const target = `http://127.0.0.1:${serverPort}`;

const vite = await createServer({
  root: inRoot('apps/web'),
  clearScreen: false,
  server: {
    host: process.env.HOST ?? '127.0.0.1',
    port,
    strictPort: true,
    proxy: { '^/api/': { target }, '^/socket.io/': { target, ws: true } },
  },
});
await vite.listen();

const watch = [inRoot('node_modules/tsx/dist/cli.mjs'), 'watch', '--clear-screen=false'];
const server = spawn(process.execPath, [...watch, 'apps/server/src/main.ts'], {
  cwd: ROOT,
  stdio: ['ignore', 'inherit', 'inherit'],
  env: {
    PUBLIC_URL: `http://localhost:${port}`,
    ...process.env,
    HOST: '127.0.0.1',
    PORT: String(serverPort),
  },
});
server.on('exit', (code) => process.exit(code ?? 0));
process.on('exit', () => server.kill());
