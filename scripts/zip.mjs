// Packs the built extension for the Chrome Web Store.
import fs from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';

const folder = path.join(import.meta.dirname, '../dist/extension');
const names = fs
  .readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => fs.statSync(path.join(folder, name)).isFile());
const files = Object.fromEntries(
  names.map((name) => [name.replaceAll(path.sep, '/'), fs.readFileSync(path.join(folder, name))]),
);

// The store gives the id itself, and refuses a manifest with a key.
const { key, ...manifest } = JSON.parse(String(files['manifest.json']));
files['manifest.json'] = Buffer.from(JSON.stringify(manifest, null, 2));

const zip = path.resolve(process.argv[2] ?? `tabrein-${manifest.version}.zip`);
fs.writeFileSync(zip, zipSync(files));
console.log(zip);
