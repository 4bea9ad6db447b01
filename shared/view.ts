// Messages between the live view's page and its server.
import * as z from 'zod/mini';
import { type PanelState, panelCommandSchema } from './panel.ts';

export interface Frame {
  /** A JPEG, as base64, of a viewport of this size in CSS pixels. */
  data: string;
  width: number;
  height: number;
}

export type ToViewer = { state: PanelState; tab?: string } | { frame: Frame };

const point = { x: z.number(), y: z.number(), modifiers: z.int() };

export const fromViewerSchema = z.union([
  z.object({ command: panelCommandSchema }),
  /** Look at this tab. */
  z.object({ tab: z.string() }),
  z.object({
    mouse: z.object({
      ...point,
      type: z.enum(['mouseMoved', 'mousePressed', 'mouseReleased', 'mouseWheel']),
      button: z.enum(['none', 'left', 'middle', 'right']),
      buttons: z.int(),
      clickCount: z.int(),
      deltaX: z.optional(z.number()),
      deltaY: z.optional(z.number()),
    }),
  }),
  z.object({
    key: z.object({
      type: z.enum(['keyDown', 'rawKeyDown', 'keyUp']),
      key: z.string(),
      code: z.string(),
      windowsVirtualKeyCode: z.int(),
      modifiers: z.int(),
      text: z.optional(z.string()),
    }),
  }),
  z.object({ text: z.string() }),
]);
export type FromViewer = z.infer<typeof fromViewerSchema>;

/** The person has the mouse and keyboard only while the agent does not. */
export const isTakenOver = ({ sessions, requests }: PanelState) =>
  sessions.some(({ paused }) => paused) || requests.some(({ question }) => question.kind === 'handover');
