import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { VERSION } from '../../shared/identity.ts';
import { readConfig, setInConfig } from '../settings/config-file.ts';
import { SettingsError } from '../settings/table.ts';
import { readJson } from '../state/files.ts';
import { bundled, expandHome, privateFolder, stateFolder } from '../state/folders.ts';
import { replaceFolder, writeAtomically, writing } from '../state/write.ts';
import { type FoundBrowser, findBrowsers } from './browsers.ts';
import { manifestIn, reg, registryKey, writeLauncher, writeManifest } from './registration.ts';

const receiptSchema = z.object({
  format: z.literal(1),
  version: z.string(),
  registrations: z.array(z.object({ browser: z.string(), manifest: z.string(), key: z.optional(z.string()) })),
});

/** What `install` did, so that `doctor` can check it and `uninstall` undo it. */
export type Receipt = z.infer<typeof receiptSchema>;

export const hostFolder = () => path.join(stateFolder(), 'host');
export const extensionFolder = () => path.join(stateFolder(), 'extension');
const receiptFile = () => path.join(hostFolder(), 'installed.json');

export const readReceipt = () => receiptSchema.safeParse(readJson(receiptFile())).data;

/** Copies the extension to a path that outlasts the package, since Chrome remembers the path. */
export function placeExtension(): string {
  replaceFolder(extensionFolder(), bundled('extension'));
  return extensionFolder();
}

/** Copies the host out of the package, which an upgrade or a change of Node may remove, and gives its launcher. */
function placeHost(): string {
  const folder = privateFolder('host');
  for (const name of ['pdf-reader.cjs', 'native-host.cjs'])
    writeAtomically(path.join(folder, name), fs.readFileSync(bundled(name), 'utf8'));
  return writeLauncher(folder, path.join(folder, 'native-host.cjs'));
}

function register({ name, dataFolder, registry }: FoundBrowser, launcher: string): Receipt['registrations'][number] {
  const key = registry && registryKey(registry);
  const manifest = manifestIn(key ? hostFolder() : dataFolder);
  writeManifest(manifest, launcher);
  if (key && !reg('add', key, '/ve', '/t', 'REG_SZ', '/d', manifest, '/f')) throw new Error(`Cannot write ${key}.`);
  return { browser: name, manifest, key };
}

/** Registers the host with each of `browsers`, keeping earlier registrations. */
export function registerHost(browsers: FoundBrowser[]): Receipt {
  const launcher = placeHost();
  const added = browsers.map((browser) => register(browser, launcher));
  const earlier = (readReceipt()?.registrations ?? []).filter(
    (old) =>
      !added.some(({ manifest, key }) => manifest === old.manifest && key === old.key) && fs.existsSync(old.manifest),
  );
  const receipt: Receipt = { format: 1, version: VERSION, registrations: [...earlier, ...added] };
  writeAtomically(receiptFile(), JSON.stringify(receipt, null, 2));
  return receipt;
}

export function install(userDataDirs: string[]): Receipt & { extension: string } {
  // A config.json that cannot be read must stop this before anything is changed.
  readConfig();
  const named = userDataDirs.map((folder) => ({ name: expandHome(folder), dataFolder: expandHome(folder) }));
  // Windows has one registration for all of a browser's folders.
  const browsers = named.length && process.platform !== 'win32' ? named : findBrowsers();
  if (!browsers.length) {
    throw new SettingsError(
      'No Chromium-family browser was found.',
      'Install one, or name its folder with --user-data-dir.',
    );
  }
  const receipt = registerHost(browsers);
  const extension = placeExtension();
  setInConfig('sessionMode', 'existing');
  return { ...receipt, extension };
}

/** Undoes `install`, and gives what it removed. Settings, logs and downloads stay. */
export function uninstall(userDataDirs: string[]): string[] {
  const registrations = readReceipt()?.registrations ?? [];
  for (const { key } of registrations) if (key) reg('delete', key, '/f');
  const manifests = [...registrations.map(({ manifest }) => manifest), ...userDataDirs.map(expandHome).map(manifestIn)];
  const present = [...new Set([...manifests, hostFolder(), extensionFolder()])].filter((file) => fs.existsSync(file));
  for (const file of present) writing(file, () => fs.rmSync(file, { recursive: true, force: true }));
  if (readConfig().sessionMode === 'existing') setInConfig('sessionMode', undefined);
  return present;
}
