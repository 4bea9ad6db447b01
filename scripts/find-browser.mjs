import fs from 'node:fs';
import path from 'node:path';

const NAMES = [
  'chromium',
  'google-chrome',
  'google-chrome-stable',
  'chromium-browser',
  'microsoft-edge',
  'brave-browser',
];

/** @param {string} name */
export const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find((file) => fs.existsSync(file));

/** A browser on Linux, for scripts that run before there is a build. Elsewhere Tabrein's own table finds one. */
export const findBrowser = () => process.env.TABREIN_EXECUTABLE || NAMES.map(onPath).find(Boolean);
