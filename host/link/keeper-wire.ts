import * as z from 'zod/mini';
import { type Channel, openChannel } from './channel.ts';
import { keeperOf } from './records.ts';
import { dial } from './sockets.ts';

/** How an isolated browser was started. A session keeps these for its life. */
const launchSettingsSchema = z.object({
  executable: z.optional(z.string()),
  headless: z.boolean(),
  profilePath: z.optional(z.string()),
  browserArgs: z.array(z.string()),
});
export type LaunchSettings = z.infer<typeof launchSettingsSchema>;

/** What a keeper is started with, as JSON in the environment. */
export const keeperOrderSchema = z.object({
  host: z.string(),
  /** The browser ends with the client that started it. */
  ephemeral: z.boolean(),
  launch: launchSettingsSchema,
  outputDir: z.string(),
  viewport: z.object({ width: z.int(), height: z.int() }),
});
export type KeeperOrder = z.infer<typeof keeperOrderSchema>;

export const toKeeper = z.object({ type: z.enum(['describe', 'view']) });
const fromKeeper = z.discriminatedUnion('type', [
  z.object({ type: z.literal('describe'), launch: launchSettingsSchema, closing: z.boolean() }),
  z.object({ type: z.literal('view'), view_url: z.string(), expires_at: z.string() }),
]);
export type FromKeeper = z.infer<typeof fromKeeper>;

/** Undefined if the host has no keeper. */
export async function askKeeper<Type extends FromKeeper['type']>(host: string, type: Type) {
  const socket = await dial(keeperOf(host));
  if (!socket) return undefined;
  return new Promise<Extract<FromKeeper, { type: Type }> | undefined>((resolve) => {
    socket.setTimeout(10_000, () => socket.destroy());
    const channel: Channel<z.infer<typeof toKeeper>> = openChannel(socket, socket, fromKeeper, {
      onMessage(answer) {
        resolve(answer as Extract<FromKeeper, { type: Type }>);
        channel.close();
      },
      onClose: () => resolve(undefined),
    });
    channel.send({ type });
  });
}

/** Waits until the keeper has ended its browser and cleared up. */
export async function keeperGone(host: string, limitMs = 10_000): Promise<void> {
  const socket = await dial(keeperOf(host));
  if (!socket) return;
  socket.setTimeout(limitMs, () => socket.destroy()).on('error', () => socket.destroy());
  await new Promise((resolve) => socket.resume().once('close', resolve));
}
