#!/usr/bin/env node
// Runs the command line from code that V8 compiled in an earlier run, which saves a fifth of a short command's time.
import fs from 'node:fs';
import Module from 'node:module';
import path from 'node:path';
import vm from 'node:vm';
import { bundled, privateFolder, stateFolder } from '../state/folders.ts';
import { removeTree } from '../state/trees.ts';
import { writeAtomically } from '../state/write.ts';

const program = bundled('command.cjs');
const { mtimeMs, size } = fs.statSync(program);
// V8 refuses what another version of it compiled, but knows the source only by its length.
const name = `${process.version}-${process.arch}-${size}-${mtimeMs}`;

function compiled(): Buffer | undefined {
  try {
    return fs.readFileSync(path.join(stateFolder(), 'cache', name));
  } catch {
    return undefined;
  }
}

function keep(script: vm.Script): void {
  try {
    const folder = privateFolder('cache');
    for (const old of fs.readdirSync(folder)) removeTree(path.join(folder, old));
    writeAtomically(path.join(folder, name), script.createCachedData());
  } catch {
    // The next command is only a little slower.
  }
}

const cachedData = compiled();
const script = new vm.Script(Module.wrap(fs.readFileSync(program, 'utf8')), { filename: program, cachedData });
const loaded = Object.assign(new Module(program), { filename: program, loaded: true });
const load = Module.createRequire(program);
// The parts that are loaded later require this one.
load.cache[program] = loaded;
script.runInThisContext()(loaded.exports, load, loaded, program, path.dirname(program));

// Functions are compiled as they are first called, so a tool's run is the one worth keeping.
if (!cachedData || script.cachedDataRejected) process.once('exit', () => loaded.exports.ran.tool && keep(script));
