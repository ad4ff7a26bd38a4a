import { Router, static as serveFiles } from 'express';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { problemError } from '../problems.ts';

const BUILD_LENGTH = 16;
const ENCODINGS = [
  { name: 'br', suffix: '.br' },
  { name: 'gzip', suffix: '.gz' },
];

export interface WebApp {
  folder: string;
  /** Null when the folder holds no build, as when Vite serves the pages in development. */
  page: string | null;
  build: string;
}

export function readWebApp(folder: string, subPath: string): WebApp {
  const path = join(folder, 'index.html');
  if (!existsSync(path)) return { folder, page: null, build: '' };
  const built = readFileSync(path, 'utf8');
  const build = createHash('sha256').update(built).digest('hex').slice(0, BUILD_LENGTH);
  const page = built
    .replace(/<base href="\/" ?\/?>/, () => `<base href="${subPath}" />`)
    .replace(/<meta name="build" content="" ?\/?>/, `<meta name="build" content="${build}" />`);
  return { folder, page, build };
}

/** Their names change with their content, so they are cached for good. */
function assetRoutes(folder: string): Router {
  const names = new Set(existsSync(folder) ? readdirSync(folder) : []);
  return Router().get('/:name', (request, response, next) => {
    const { name } = request.params;
    if (!names.has(name)) return next();
    const encoding = ENCODINGS.find(
      (each) => names.has(name + each.suffix) && request.acceptsEncodings(each.name),
    );
    if (encoding) response.set('Content-Encoding', encoding.name);
    response.vary('Accept-Encoding').type(extname(name));
    const options = { root: folder, immutable: true, maxAge: '1y' };
    response.sendFile(name + (encoding?.suffix ?? ''), options);
  });
}

export function pageRoutes({ folder, page }: WebApp): Router {
  const router = Router();
  router.get(['/', '/index.html', /^\/r\//], (_request, response) => {
    if (page === null) throw problemError('not-found', 'The web app has not been built.');
    response.set('Cache-Control', 'no-cache').type('html').send(page);
  });
  router.use('/assets', assetRoutes(join(folder, 'assets')));
  router.use(serveFiles(folder, { index: false, redirect: false }));
  return router;
}
