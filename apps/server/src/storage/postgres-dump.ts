import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { rootCertificates } from 'node:tls';
import { promisify } from 'node:util';
import { codeOf, HostError, messageOf } from '../problems.ts';
import { connect } from './postgres-connect.ts';
import { readPostgresUrl, urlForDump } from './postgres-url.ts';

const OPTIONS = ['--format=custom', '--no-password', '--exclude-table-data=seeds'];

/** pg_dump trusts no authority unless it is given a file, so it gets those that Node trusts. */
async function writeAuthorities(file: string): Promise<string> {
  const extraFile = process.env.NODE_EXTRA_CA_CERTS;
  const extra = extraFile ? await readFile(extraFile, 'utf8') : '';
  await writeFile(file, [...rootCertificates, extra].join('\n'));
  return file;
}

/** Writes the archive to `file`, and may leave another file beside it. */
export async function dumpPostgres(
  databaseUrl: string,
  file: string,
  signal?: AbortSignal,
): Promise<void> {
  // A URL that cannot work is refused in the same words as the server would use.
  const { client } = await connect(databaseUrl);
  await client.end();

  const source = readPostgresUrl(databaseUrl);
  if (source.tls === 'verify-full' && !source.parameters.has('sslrootcert')) {
    source.parameters.set('sslrootcert', await writeAuthorities(`${file}.pem`));
  }
  const { url, password } = urlForDump(source);
  const env = { ...process.env, ...(password && { PGPASSWORD: password }) };
  try {
    await promisify(execFile)('pg_dump', [...OPTIONS, `--file=${file}`, url], { env, signal });
  } catch (error) {
    if (codeOf(error) === 'ENOENT') {
      throw new HostError(
        "Backing up PostgreSQL needs pg_dump. Install PostgreSQL's client tools.",
      );
    }
    throw new HostError(messageOf(error).split('\n')[1] ?? 'pg_dump failed.');
  }
}
