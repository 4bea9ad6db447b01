import type * as z from 'zod/mini';
import { coreTools } from './core.ts';

/** Every tool that the worker carries out. */
export const tools = { ...coreTools };

export type ToolName = keyof typeof tools;
export type Args<Name extends ToolName> = z.infer<(typeof tools)[Name]['input']>;

export const isToolName = (name: string): name is ToolName => Object.hasOwn(tools, name);

/** Takes a name as any surface spells it: `press_key`, `press-key` or `browser_press_key`. */
export const plainToolName = (name: string) => name.replaceAll('-', '_').replace(/^browser_/, '');
