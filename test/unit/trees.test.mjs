import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { copyTree, removeTree } from '../../host/state/trees.ts';
import { ROOT, scratchHome } from '../support/home.mjs';

test('a tree is copied whole, and removed without what its links point to', () => {
  const home = scratchHome({ name: 'Zoë 文' });
  onTestFinished(home.remove);
  const kept = home.write('from/é/deep.txt', 'kept');
  const copy = path.join(home.home, 'new/copy');
  copyTree(path.join(home.home, 'from'), copy);
  expect(fs.readFileSync(path.join(copy, 'é/deep.txt'), 'utf8')).toBe('kept');
  fs.symlinkSync(path.dirname(kept), path.join(copy, 'link'));
  fs.symlinkSync('nowhere', path.join(copy, 'dangling'));
  removeTree(copy);
  removeTree(copy);
  expect([copy, kept].map(fs.existsSync)).toEqual([false, true]);
});

test("nothing uses Node's rmSync or cpSync, which fail on Windows under a name with accents", () => {
  const sources = ['host', 'scripts', 'examples'].flatMap((folder) =>
    fs.readdirSync(path.join(ROOT, folder), { recursive: true }).map((name) => path.join(folder, name)),
  );
  const uses = (file) =>
    /\.(ts|mjs)$/.test(file) && /\b(rm|cp)Sync\(/.test(fs.readFileSync(path.join(ROOT, file), 'utf8'));
  expect(sources.filter(uses)).toEqual([]);
});
