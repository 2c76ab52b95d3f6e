import { sitePaths } from '../../../routes/site-routes.ts';
import {
  type Manifest,
  manifestFile,
  pieceFile,
  type Row,
  type Scan,
  scanner,
} from '../../../query/name-rows.ts';
import { root } from '../dom.ts';

export const base = root.dataset.base ?? '/';

const files = new Map<string, Promise<unknown>>();

function load(file: string, cache: RequestCache): Promise<unknown> {
  const loading = files.get(file) ?? fetchPacked(base + sitePaths.nameIndex + file, cache);
  files.set(file, loading);
  // The site may have been built anew, and then the manifest is stale too.
  loading.catch(() => [file, manifestFile].map((each) => files.delete(each)));
  return loading;
}

async function fetchPacked(url: string, cache: RequestCache): Promise<unknown> {
  const { ok, status, body } = await fetch(url, { cache });
  if (!ok || !body) throw new Error(`${url} answered ${status}`);
  return new Response(body.pipeThrough(new DecompressionStream('gzip'))).json();
}

export async function openNameIndex(): Promise<Manifest & { scan: Scan }> {
  const manifest = (await load(manifestFile, 'no-cache')) as Manifest;
  const loadPiece = (piece: number) =>
    load(pieceFile(manifest.edition, piece), 'default') as Promise<Row[]>;
  return { ...manifest, scan: scanner(manifest.starts, loadPiece) };
}
