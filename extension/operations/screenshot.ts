import { Failure } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import type { Image } from '../../shared/result.ts';
import { siteOf } from '../../shared/sites.ts';
import type { Args } from '../../shared/tools/index.ts';
import { requireNotHandedOver } from '../consent/controls.ts';
import { requireSite } from '../consent/sites.ts';
import type { Box } from '../page/protocol.ts';
import { holdingUp } from '../tab/dialogs.ts';
import { topDoc } from '../tab/documents.ts';
import { repaint } from '../tab/drawing.ts';
import { capture, lastFrame, TALLEST } from '../tab/screenshot.ts';
import type { Tab } from '../tab/tab.ts';
import { resolve } from '../tab/targets.ts';
import type { Call } from '../worker/call.ts';
import { isDaily } from '../worker/link.ts';
import type { Handle } from '../worker/refs.ts';
import { inTurn } from '../worker/turn.ts';
import type { TabOperation } from './operation.ts';

async function boxInTab(call: Call, { doc, id }: Handle): Promise<Box> {
  let box = await doc.ask(call, 'boxInView', id);
  for (let outer = doc.outer; outer; outer = outer.doc.outer) {
    await outer.doc.ask(call, 'nextFrame');
    [box = box] = await outer.doc.ask(call, 'boxesThrough', outer.id, [box]);
  }
  return box;
}

async function fresh(
  call: Call,
  tab: Tab,
  { target, full_page, annotate, format = 'jpeg' }: Args<'screenshot'>,
): Promise<undefined> {
  const top = await topDoc(call, tab, 'read');
  const element = target === undefined ? undefined : await boxInTab(call, await resolve(call, tab, target, 'read'));
  const view = await top.ask(call, 'viewport');
  const whole =
    element ?? (full_page ? { x: -view.x, y: -view.y, width: view.width, height: view.pageHeight } : undefined);
  const area = whole && {
    x: Math.round(whole.x),
    y: Math.round(whole.y),
    width: Math.max(1, Math.round(whole.width)),
    height: Math.max(1, Math.min(Math.round(whole.height), TALLEST)),
  };
  const { image, lines } = await capture(call, top, view, { format, area, annotate });
  call.additions.image = image;
  if (whole && whole.height > TALLEST)
    call.notes.push(note('pictureCut', { shown: TALLEST, height: Math.round(whole.height) }));
  if (annotate) call.content = { listing: { lines } };
  return undefined;
}

/** The page cannot be asked what to mask, so a raw frame will do only where nothing could need it. */
async function stale(call: Call, tab: Tab, format = 'jpeg'): Promise<Image> {
  requireNotHandedOver(tab);
  await requireSite(call, siteOf(tab.known.url), 'read');
  const mime = format === 'png' ? 'image/png' : 'image/jpeg';
  const last = tab.lastPicture?.top.gone.aborted === false ? tab.lastPicture.image : undefined;
  if (last?.mime === mime) return last;
  const frame = last ?? (await lastFrame(call, tab));
  const restricted = isDaily() || call.session.settings.allowedDomains;
  const unsafe = !last && ((restricted && tab.frames.mayHaveChildren) || call.session.secrets.any);
  const size = frame ?? tab.viewport ?? call.session.settings.viewport;
  const image = { mime, width: size.width, height: size.height, data: unsafe ? '' : (frame?.data ?? '') } as const;
  if (!image.data) call.notes.push(note('pictureBlank'));
  return { ...image, data: await repaint(image, image.data ? [] : [{ x: 0, y: 0, ...size }]) };
}

export const screenshot = {
  async withTab(call, tab, args) {
    if (!(await holdingUp(tab))) return inTurn(call, tab, 'reads', () => fresh(call, tab, args));
    if (tab.crashed) throw new Failure('page_crashed', 'crashed');
    call.additions.image = { ...(await stale(call, tab, args.format)), stale: true };
    call.notes.push(note('pictureStale'));
  },
} satisfies TabOperation<'screenshot'>;
