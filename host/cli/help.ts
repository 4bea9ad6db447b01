import type { Tool } from '../../shared/tools/declare.ts';
import { schemaOf, toolsets } from '../../shared/tools/toolsets.ts';
import { configFile } from '../settings/config-file.ts';
import { SETTING_NAMES, SETTINGS, variableOf } from '../settings/table.ts';
import { COMMANDS, type Command } from './commands.ts';
import { takesOut } from './out-file.ts';
import { dashed, flagsOf } from './tool-command.ts';

const firstSentence = (text: string) => text.replace(/(?<=\.) .*/s, '');
const listing = (entries: Record<string, { description: string }>) =>
  Object.entries(entries)
    .map(([name, { description }]) => `  ${dashed(name).padEnd(16)}${firstSentence(description)}`)
    .join('\n');

const examplesOf = (examples: readonly string[]) =>
  `Examples:\n${examples.map((example) => `  tabrein ${example}`).join('\n')}`;
const FOOTER = 'Every command takes --json, --session NAME and the rest of "tabrein help settings".';

export const overviewHelp = () => `Tabrein lets an agent work in a real browser while you hold the reins.

Usage: tabrein <command> [arguments] [flags]

Work in a page:
${listing({ ...toolsets.core, ...toolsets.agent })}

Debug a page:
${listing(toolsets.debug)}

Set up and serve:
${listing(COMMANDS)}

${examplesOf(['open example.com', 'click 17', 'help fill'])}

${FOOTER}
Exit status: 0 done, 1 failed, 2 bad usage or settings, 3 waiting for the person, 4 a flow's outcome is unknown.`;

export function toolHelp(name: string, tool: Tool): string {
  const { properties = {}, required = [] } = schemaOf(tool);
  const kinds = flagsOf(tool);
  const words = tool.positional.map((word) => (required.includes(word) ? `<${word}>` : `[${word}]`));
  const flags = Object.entries(properties).map(([argument, schema]) => {
    const value = kinds[dashed(argument)] === 'switch' ? '' : ` ${schema.enum?.join('|') ?? argument.toUpperCase()}`;
    return `  --${dashed(argument)}${value}`;
  });
  return [
    `Usage: tabrein ${[dashed(name), ...words].join(' ')} [flags]`,
    tool.description,
    `Flags:\n${[...flags, ...(takesOut(tool) ? ['  --out FILE'] : [])].join('\n')}`,
    properties.target &&
      'A target is a ref (17), role "name", text=Save, css=.save, or one inside another: button "Void" in row "INV-42".',
    properties.quiet && '--budget is in tokens. --quiet tells only alerts and status messages.',
    takesOut(tool) &&
      '--save writes in the output folder, and replaces nothing. --out writes anywhere, and replaces. The extension gives the format.',
    name === 'upload' &&
      'The upload folder is ~/Uploads, or each --upload-root that the session began with. A file that it saved can be given too.',
    name === 'flow' &&
      '--param NAME=VALUE gives one parameter. import takes a JSON file from the Recorder in Chrome DevTools. The same run, made again, does no row twice. Exit status 4: a write may have arrived.',
    name === 'dialog' && 'The first word is accept or dismiss.',
    examplesOf(tool.examples),
    `A value of - is read from standard input. ${FOOTER}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function commandHelp(name: string, { description, words, flags = {}, examples }: Command): string {
  const usage = [name, words, ...Object.keys(flags).map((flag) => `[--${flag} VALUE]`)].filter(Boolean).join(' ');
  return [`Usage: tabrein ${usage}`, description, examplesOf(examples), FOOTER].join('\n\n');
}

export function settingsHelp(): string {
  const entries = SETTING_NAMES.map((name) => {
    const { flag, placeholder = '', help } = SETTINGS[name];
    return `  --${`${flag} ${placeholder}`.trim()}  (${variableOf(name)}, "${name}")\n      ${help}`;
  });
  return `A flag beats its variable, which beats its key in ${configFile()}.\n\n${entries.join('\n')}`;
}
