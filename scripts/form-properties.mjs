// The names that typed code can ask of an element that may be a form, taken from TypeScript's own description of the DOM.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

const fromTypeScript = createRequire(createRequire(import.meta.url).resolve('typescript/package.json'));
const compiler = fromTypeScript.resolve(`@typescript/typescript-${process.platform}-${process.arch}/package.json`);
const source = fs.readFileSync(path.join(path.dirname(compiler), 'lib/lib.dom.d.ts'), 'utf8');
const interfaces = [...source.matchAll(/^interface (\w+)(?: extends (.+))? \{\r?$([\s\S]*?)^\}/gm)];

/** @type {(name: string) => string[]} */
const propertiesOf = (name) =>
  interfaces
    .filter(([, declared]) => declared === name)
    .flatMap(([, , parents, body = '']) => [
      ...(body.match(/(?<=^ {4}(readonly |get )?)\w+(?=[?:(<])/gm) ?? []),
      ...(parents?.split(', ').flatMap(propertiesOf) ?? []),
    ]);

// An input's too, since code asks an unknown element for a `value` or a `form`.
export const FORM_PROPERTIES = new Set(['HTMLFormElement', 'HTMLInputElement'].flatMap(propertiesOf));
if (!FORM_PROPERTIES.has('parentNode')) throw new Error("TypeScript's lib.dom.d.ts is not laid out as expected");
// Nearly every `length` is a list's or a text's. A form's is that of its `elements`.
FORM_PROPERTIES.delete('length');
