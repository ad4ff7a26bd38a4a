import type { Command } from 'commander';
import { setFlagsFromString } from 'node:v8';
import { networkUrls } from '../http/network.ts';
import { startServer, type RunningServer } from '../server.ts';
import type { Settings } from '../settings.ts';
import { addOptions, serveOptions, settingsOf } from './options.ts';

function greeting({ url, port }: RunningServer, settings: Settings): string {
  const lines = [`Open Stakes is running at ${url}`];
  if (settings.publicUrl !== null) lines.push(`  Public address: ${settings.publicUrl}`);
  for (const address of networkUrls(settings, port)) lines.push(`  On your network: ${address}`);
  return lines.join('\n');
}

async function serve(settings: Settings): Promise<void> {
  // On a machine with much memory, V8 lets garbage grow to several times what is in use.
  // A smaller margin than this costs CPU: at 25, a command took about a sixth more.
  setFlagsFromString('--heap-growing-percent=50');
  const server = await startServer(settings);
  // Ctrl-C under npm arrives twice, so a second signal must not cut the draining short.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void server.stop().then(() => process.exit(0)));
  }
  console.log(greeting(server, settings));
}

export function addServeCommand(program: Command): void {
  const command = program
    .command('serve', { isDefault: true })
    .description('serve rooms (the default); "serve --help" lists the settings');
  addOptions(command, serveOptions()).action(() => serve(settingsOf(command)));
}
