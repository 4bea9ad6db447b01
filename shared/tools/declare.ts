import * as z from 'zod/mini';
import { LIMITS, MAX_TIMEOUT_SECONDS } from '../limits.ts';
import type { Saves } from './saving.ts';

export interface Tool<Input extends z.ZodMiniObject = z.ZodMiniObject> {
  description: string;
  input: Input;
  /**
   * `reads` changes nothing. `browses` moves about, which a read-only grant allows.
   * `acts` gives the page input. `manages` concerns the session.
   */
  effect: 'reads' | 'browses' | 'acts' | 'manages';
  /** `page`: a tab that no dialog holds up. `tab`: any tab. `session`: no tab at all. */
  needs: 'page' | 'tab' | 'session';
  /** What `save` writes, which decides the names that it takes. */
  saves?: Saves;
  /** The arguments that the CLI takes by position, in order. A list takes the rest. */
  positional: readonly string[];
  /** Command lines for help and the reference, without the leading `tabrein`. */
  examples: readonly string[];
  /** Checks how arguments combine, and gives what is wrong. */
  rule?(args: z.infer<Input>): string | false | undefined;
}

export const described = <Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema =>
  schema.check(z.describe(description));

/** An argument that is accepted and documented, but too rare to be worth its tokens in a model's list of tools. */
export const unlisted = <Schema extends z.ZodMiniType>(schema: Schema): Schema =>
  schema.check(z.meta({ unlisted: true }));

export const text = z.string().check(z.maxLength(LIMITS.textLength));
export const words = z.string().check(z.minLength(1), z.maxLength(LIMITS.textLength));
export const target = z.union([z.number(), words]);
export const flag = z.optional(z.boolean());
export const budget = z.optional(z.number().check(z.gte(0)));
/** A file's name in the output folder. */
export const save = z.optional(z.string().check(z.minLength(1), z.maxLength(1000)));
export const paging = { budget, cursor: z.optional(z.string()) };
export const coordinate = z.number();

const common = {
  tab: z.optional(z.string()),
  timeout: z.optional(z.number().check(z.positive(), z.lte(MAX_TIMEOUT_SECONDS))),
};

/** A tool's arguments, with the two that every tool takes. */
export const input = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => z.strictObject({ ...shape, ...common });

/** The arguments of a tool that shows the page: also `budget`, and `quiet`, which leaves only alerts and status messages. */
export const showing = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => input({ ...shape, budget, quiet: flag });

/** A schema is built at its first use: a command needs one, and all of them would slow its start. */
export function tool<Input extends z.ZodMiniObject>({
  input: build,
  ...rest
}: Omit<Tool<Input>, 'input'> & { input: () => Input }): Tool<Input> {
  let built: Input | undefined;
  return {
    ...rest,
    get input() {
      built ??= build();
      return built;
    },
  };
}
