import { build } from 'vite';

/** A route for one of the fixtures, bundled with the packages that it imports. */
export async function bundled(name) {
  const lib = { entry: `test/fixtures/${name}.mjs`, name: 'fixture', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { lib, write: false },
  });
  return (_, response) => response.end(output[0].code);
}
