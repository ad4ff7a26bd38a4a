import { Command, Option } from 'commander';
import { HostError } from '../problems.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings.ts';
import { limitOptions, limitsOf } from './limit-options.ts';
import { domain, notEmpty, onOrOff, port, proxies, publicUrl, wholeNumber } from './values.ts';

/** `--data-dir` can also be set as `DATA_DIR`. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(option.name().replaceAll('-', '_').toUpperCase());
}

export function storeOptions(): Option[] {
  return [
    setting('--data-dir <folder>', 'where SQLite keeps the rooms')
      .default(DEFAULT_SETTINGS.dataDir)
      .argParser(notEmpty),
    setting('--database-url <url>', 'keep the rooms in PostgreSQL instead'),
  ];
}

export function addressOptions(): Option[] {
  return [
    setting('--port <number>', 'the port to listen on, or 0 for any free one')
      .default(DEFAULT_SETTINGS.port)
      .argParser(port),
    setting('--host <address>', 'the address to listen on; 0.0.0.0 serves the LAN too')
      .default(DEFAULT_SETTINGS.host)
      .argParser(notEmpty),
    setting('--public-url <url>', 'the address that people use, with any sub-path').argParser(
      publicUrl,
    ),
    setting('--https-domain <name>', 'short for --public-url https://<name>/').argParser(domain),
  ];
}

export function serveOptions(): Option[] {
  return [
    ...addressOptions(),
    ...storeOptions(),
    setting(
      '--trust-proxy <proxies>',
      'how many proxies are in front, or their addresses',
    ).argParser(proxies),
    setting('--host-password <password>', 'ask for this password to create or import a room'),
    setting('--expire-days <days>', 'delete rooms that nobody opens for this long').argParser(
      wholeNumber(0),
    ),
    setting('--metrics [on]', 'serve Prometheus metrics at /metrics')
      .preset('true')
      .argParser(onOrOff),
    setting('--discord <on>', 'let GMs post to a Discord channel; false turns it off')
      .default(DEFAULT_SETTINGS.discord)
      .argParser(onOrOff),
    ...limitOptions(),
  ];
}

/** Checked here, because the parser's own message would quote the secret. */
function checkSecrets({ databaseUrl, hostPassword }: Settings): void {
  if (databaseUrl !== null && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new HostError('DATABASE_URL (--database-url) must start with postgres://.');
  }
  // It travels in a header, which carries nothing else reliably.
  if (hostPassword !== null && !/^[!-~]([ -~]*[!-~])?$/.test(hostPassword)) {
    throw new HostError(
      'HOST_PASSWORD (--host-password) must be printable ASCII, with no space at either end.',
    );
  }
}

export function settingsOf(command: Command): Settings {
  const { httpsDomain, ...given } = command.opts<Partial<Settings> & { httpsDomain?: string }>();
  if (httpsDomain) given.publicUrl ??= `https://${httpsDomain}/`;
  const settings = { ...DEFAULT_SETTINGS, ...given, limits: limitsOf(command) };
  checkSecrets(settings);
  return settings;
}

/** Compose files and service managers give an empty value for a variable that is not set. */
export function addOptions(command: Command, options: Option[]): Command {
  for (const option of options) {
    if (option.envVar && process.env[option.envVar] === '') {
      Reflect.deleteProperty(process.env, option.envVar);
    }
    command.addOption(option);
  }
  return command;
}

/** The settings that environment variables alone would give. */
export function settingsFromEnvironment(): Settings {
  return settingsOf(addOptions(new Command(), serveOptions()).parse([], { from: 'user' }));
}
