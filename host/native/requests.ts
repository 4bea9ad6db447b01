import fs from 'node:fs/promises';
import path from 'node:path';
import { lookup } from 'mrmime';
import type { HostReply, HostRequest, ResolvedFile } from '../../shared/wire.ts';
import { askKeeper } from '../link/keeper-wire.ts';
import { errorCode } from '../state/files.ts';
import { expandHome } from '../state/folders.ts';
import { writeNewFile } from '../state/write.ts';

/** Resolves links in as much of the path as exists. */
async function realPath(file: string): Promise<string> {
  const parent = path.dirname(file);
  return fs
    .realpath(file)
    .catch(async () => (parent === file ? file : path.join(await realPath(parent), path.basename(file))));
}

function isUnder(root: string, file: string): boolean {
  const relative = path.relative(root, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

async function kindOf(file: string): Promise<Pick<ResolvedFile, 'kind' | 'size'>> {
  try {
    const stats = await fs.stat(file);
    await fs.access(file, fs.constants.R_OK);
    return { kind: stats.isFile() ? 'file' : 'other', size: stats.size };
  } catch (error) {
    return { kind: errorCode(error) === 'EACCES' ? 'unreadable' : 'missing', size: 0 };
  }
}

async function resolveFile(given: string, roots: string[]): Promise<ResolvedFile> {
  const standsAlone = path.isAbsolute(given) || /^~[\\/]/.test(given);
  const places = standsAlone || !roots.length ? [expandHome(given)] : roots.map((root) => path.resolve(root, given));
  const realRoots = await Promise.all(roots.map(realPath));
  const found = await Promise.all(
    places.map(async (place) => {
      const real = await realPath(place);
      const inside = realRoots.some((root) => isUnder(root, real));
      return {
        given,
        path: real,
        inside,
        name: path.basename(real),
        mime: lookup(real) ?? '',
        ...(await kindOf(real)),
      };
    }),
  );
  return found.reduce((best, next) => (best.kind === 'missing' && next.kind !== 'missing' ? next : best));
}

async function readPart(file: string, offset: number, length: number): Promise<string> {
  const handle = await fs.open(file);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, offset);
    return buffer.toString('base64', 0, bytesRead);
  } finally {
    await handle.close();
  }
}

/** Does for the worker what needs the disk or the keeper. */
export async function serveRequest(request: HostRequest, host: string): Promise<HostReply<HostRequest['kind']>> {
  switch (request.kind) {
    case 'resolve_files':
      return Promise.all(request.paths.map((given) => resolveFile(given, request.roots)));
    case 'read_file':
      return readPart(request.path, request.offset, request.length);
    case 'save_file':
      return writeNewFile(request.folder, request.name, Buffer.from(request.base64, 'base64'));
    case 'view_url': {
      const view = await askKeeper(host, 'view');
      if (!view) throw new Error('the browser has no keeper to show it');
      return view.view_url;
    }
  }
}
