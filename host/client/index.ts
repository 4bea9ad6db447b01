import type * as z from 'zod/mini';
import type { Result } from '../../shared/result.ts';
import type { allTools } from '../../shared/tools/toolsets.ts';
import { resolveSettings } from '../settings/resolve.ts';
import type { Chosen } from '../settings/table.ts';
import { Connection } from './connection.ts';
import { perform } from './perform.ts';

export type { Applied, Dialog, ErrorCode, Image, Page, PageEvent, Result } from '../../shared/result.ts';

export { anthropicExecutor } from '../agent/executors/anthropic.ts';
export { geminiExecutor } from '../agent/executors/gemini.ts';
export type { Executor } from '../agent/executors/hands.ts';
export { openaiExecutor } from '../agent/executors/openai.ts';

export type ToolName = keyof typeof allTools;
export type Args<Name extends ToolName> = z.input<(typeof allTools)[Name]['input']>;

/** The keys of config.json, which these beat, as flags do. */
export interface Settings extends Omit<Chosen, 'viewport'> {
  /** Another name for `sessionMode`. */
  mode?: Chosen['sessionMode'];
  viewport?: Chosen['viewport'] | `${number}x${number}`;
  /** Who is working, as shown to the person. */
  agent?: string;
}

export interface CallOptions {
  /** Cancels the call, whose result then says what had been done. */
  signal?: AbortSignal;
  /** Hears what a long call is waiting for. */
  onProgress?(message: string): void;
  /** Puts a question to the person when no window can, and gives their yes or no. */
  ask?(question: string): Promise<boolean>;
  /** Has the person approve this call first, whatever the rules say, and tells them this reason. */
  flagged?: string;
}

type Rest<Name extends ToolName> =
  Record<never, never> extends Args<Name>
    ? [args?: Args<Name>, options?: CallOptions]
    : [args: Args<Name>, options?: CallOptions];

export interface Browser {
  /** Never rejects: a failure is a result whose `ok` is false. */
  call<Name extends ToolName>(tool: Name, ...rest: Rest<Name>): Promise<Result>;
  /** Lets go of the browser. The session ends too, unless the settings named it. */
  close(): Promise<void>;
}

/** Rejects if a setting is wrong. The browser is found, or launched, at the first call. */
export async function connect({ mode, agent = 'A program', ...settings }: Settings = {}): Promise<Browser> {
  const connection = new Connection(resolveSettings({ sessionMode: mode, ...settings }), agent);
  return {
    call: (tool, ...[args, options]) => perform(connection, tool, args, options),
    close: () => connection.disconnect(),
  };
}
