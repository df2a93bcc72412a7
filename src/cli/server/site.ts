import { readdir, readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { SERVICE_WORKER } from '../../protocol/site';
import { HttpError } from './http-error';

export interface Reply {
  /** 200 unless it is given. */
  readonly status?: number;
  readonly type: string;
  readonly body: string | Uint8Array;
  /** True if the URL changes whenever the content does, so that the browser may cache the reply for ever. */
  readonly isImmutable?: boolean;
}

export type StaticSite = (urlPath: string) => Promise<Reply>;

const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
  '.yaml': 'text/plain; charset=utf-8',
};

/** Serves the built designer. A request only selects among the files listed at start, so it can name no other path. */
export async function siteIn(folder: string): Promise<StaticSite> {
  // A service worker would go on answering at this port, for a later version or for another program.
  const names = (await readdir(folder, { recursive: true })).filter(
    (name) => extname(name) !== '' && name !== SERVICE_WORKER,
  );
  const files = new Map(names.map((name) => [encodeURI(`/${name.replaceAll(sep, '/')}`), name]));
  return async (urlPath) => {
    const name = files.get(urlPath === '/' ? '/index.html' : urlPath);
    if (name === undefined) throw new HttpError(404, 'There is nothing at this address.');
    return {
      type: TYPES[extname(name)] ?? 'application/octet-stream',
      body: await readFile(join(folder, name)),
      isImmutable: urlPath.startsWith('/assets/'),
    };
  };
}
