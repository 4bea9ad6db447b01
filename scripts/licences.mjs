import fs from 'node:fs';
import path from 'node:path';

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const files = fs.readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (!files.length) throw new Error(`${name} is bundled, but has no licence file`);
  return [
    `${name} ${version} (${license})`,
    ...files.map((file) => fs.readFileSync(path.join(folder, file), 'utf8').trim()),
  ].join('\n\n');
}

/** Notes each package that ends up in a bundle, and gives the text of their licences. */
export function licenceCollector() {
  /** @type {Set<string>} */
  const folders = new Set();
  /** @type {import('vite').Plugin} */
  const plugin = {
    name: 'licences',
    generateBundle(_, output) {
      for (const file of Object.values(output)) {
        for (const id of file.type === 'chunk' ? file.moduleIds : []) {
          const folder = /^[^\0].*node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'))?.[0];
          if (folder) folders.add(folder);
        }
      }
    },
  };
  const own = path.join(import.meta.dirname, '..');
  return { plugin, text: () => `${[own, ...[...folders].sort()].map(noticeOf).join(`\n\n${'-'.repeat(80)}\n\n`)}\n` };
}
