import { version } from '../package.json';

export const VERSION: string = version;

/** Follows from the `key` in manifest.json. */
export const EXTENSION_ID = 'kbihhbgiolmafffkpadefdlkpccncnpf';

export const NATIVE_HOST_NAME = 'dev.tabrein.host';

/** The host of a browser that Tabrein has launched. */
export const ISOLATED_HOST_NAME = 'dev.tabrein.isolated';
