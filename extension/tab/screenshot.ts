import type { Image } from '../../shared/result.ts';
import { mayRead } from '../consent/sites.ts';
import type { Box } from '../page/protocol.ts';
import type { Call } from '../worker/call.ts';
import { link } from '../worker/link.ts';
import { ignore, within } from '../worker/waiting.ts';
import type { CdpEvent } from './cdp.ts';
import type { Answer, Doc } from './doc.ts';
import { inChild } from './documents.ts';
import { type Mark, repaint, sizeOf } from './drawing.ts';
import { eventWatchers } from './events.ts';
import { findListeners } from './listeners.ts';
import type { Line } from './listing.ts';
import type { Tab } from './tab.ts';

/** Models scale a larger picture down themselves, and its coordinates are then lost. */
const LONGEST_SIDE = 1568;
export const TALLEST = 8000;
const QUALITY = 70;

export interface Picture {
  image: Image;
  /** The document that it shows. */
  top: Doc;
}

export interface Shot {
  format: 'jpeg' | 'png';
  /** In the viewport's CSS pixels. Default: the viewport. */
  area?: Box;
  annotate?: boolean;
}

export const pixelScale = ({ width, height }: { width: number; height: number }) =>
  Math.min(1, LONGEST_SIDE / Math.max(width, height));

interface Overlays {
  /** What must not be seen: secrets, and frames without a grant. */
  blanks: Box[];
  marks: (Mark & { line: Line })[];
}

const overlapping = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** What to paint over a document and its frames, in its own viewport's pixels. */
async function overlaysOf(call: Call, doc: Doc, annotate: boolean, everywhere: boolean): Promise<Overlays> {
  if (annotate) await findListeners(call, doc);
  const [blanks, frames, found] = await Promise.all([
    doc.ask(call, 'legibleSecrets'),
    doc.tab.frames.mayHaveChildren ? doc.ask(call, 'childFrames') : [],
    annotate ? doc.ask(call, 'marks', everywhere) : [],
  ]);
  const marks: Overlays['marks'] = found.map(({ id, box, line }) => ({
    box,
    label: String(call.session.refs.refOf({ doc, id })),
    line: { doc, text: line },
  }));
  await Promise.all(
    frames.map(async ({ id, box }) => {
      const inner = await inChild(call, doc, id, async (child) =>
        mayRead(call.session, child.site) ? overlaysOf(call, child, annotate, false) : undefined,
      );
      // A frame that does not answer cannot say whose it is.
      if (!inner) return void blanks.push(box);
      const all = [...inner.blanks, ...inner.marks.map((mark) => mark.box)];
      const boxes = all.length ? await doc.ask(call, 'boxesThrough', id, all) : [];
      blanks.push(...boxes.splice(0, inner.blanks.length));
      marks.push(
        ...inner.marks
          .map((mark, at) => ({ ...mark, box: boxes[at] ?? box }))
          .filter((mark) => overlapping(mark.box, box)),
      );
    }),
  );
  return { blanks, marks };
}

/** Pictures the page so that one pixel is one CSS pixel, at any zoom and pixel ratio. Gives the lines of its marks. */
export async function capture(
  call: Call,
  top: Doc,
  view: Answer<'viewport'>,
  { format, area, annotate = false }: Shot,
): Promise<{ image: Image; lines: Line[] }> {
  const { tab } = top;
  const screen = { x: 0, y: 0, width: view.width, height: view.height };
  const box = area ?? screen;
  const scale = area ? Math.min(1, LONGEST_SIDE / box.width) : pixelScale(view);
  const size = {
    width: Math.max(1, Math.round(box.width * scale)),
    height: Math.max(1, Math.round(box.height * scale)),
  };
  const beyond = box.y < 0 || box.x < 0 || box.y + box.height > view.height + 1 || box.x + box.width > view.width + 1;
  if (!link.headless) top.tell('conceal', true);
  try {
    const plain = !area && scale === 1 && view.ratio === 1;
    const zoom = plain ? 1 : await chrome.tabs.getZoom(tab.tabId);
    const clip = plain
      ? undefined
      : {
          x: (view.x + box.x) * zoom,
          y: (view.y + box.y) * zoom,
          width: box.width * zoom,
          height: box.height * zoom,
          scale: scale / view.ratio,
        };
    const quality = format === 'jpeg' ? QUALITY : undefined;
    const taking = () =>
      tab.command(call, 'Page.captureScreenshot', {
        format,
        quality,
        clip,
        captureBeyondViewport: beyond,
        optimizeForSpeed: true,
      });
    const looking = overlaysOf(call, top, annotate, beyond);
    // A clip moves the viewport while it is taken, so the page is measured first.
    const [overlays, { data }] = await Promise.all([looking, plain ? taking() : looking.then(taking)]);
    // A frame may have come or moved meanwhile.
    const later = tab.frames.mayHaveChildren ? (await overlaysOf(call, top, false, false)).blanks : [];
    top.gone.throwIfAborted();
    const placed = (one: Box) => ({
      x: (one.x - box.x) * scale,
      y: (one.y - box.y) * scale,
      width: one.width * scale,
      height: one.height * scale,
    });
    const blanks = [...overlays.blanks, ...later].filter((one) => overlapping(one, box)).map(placed);
    const marks = overlays.marks.filter((mark) => overlapping(mark.box, box));
    const taken = sizeOf(data);
    const mime = `image/${format}` as const;
    const exact = taken.width === size.width && taken.height === size.height && !blanks.length && !marks.length;
    const image = {
      mime,
      ...size,
      data: exact
        ? data
        : await repaint(
            { mime, ...size, data },
            blanks,
            marks.map((mark) => ({ ...mark, box: placed(mark.box) })),
          ),
    };
    if (!area && !annotate) tab.lastPicture = { image, top };
    return { image, lines: marks.map(({ line }) => line) };
  } finally {
    if (!link.headless) top.tell('conceal', false);
  }
}

/** While a dialog is open Chrome takes no screenshot, but a screencast still gives the last frame that it drew. */
export async function lastFrame(call: Call, tab: Tab): Promise<Image | undefined> {
  let watcher: (from: Tab, event: CdpEvent) => void = () => {};
  const frame = new Promise<Image>((resolve) => {
    watcher = (from, { method, params }) => {
      if (from !== tab || method !== 'Page.screencastFrame' || sizeOf(params.data).width <= 16) return;
      const { deviceWidth: width, deviceHeight: height } = params.metadata;
      const scale = pixelScale({ width, height });
      resolve({
        mime: 'image/jpeg',
        width: Math.round(width * scale),
        height: Math.round(height * scale),
        data: params.data,
      });
    };
  });
  eventWatchers.add(watcher);
  try {
    await call.race(tab.attachment.doze());
    tab.send('Page.startScreencast', { format: 'jpeg', quality: QUALITY }).catch(ignore);
    return await call.race(within(1500, frame));
  } finally {
    eventWatchers.delete(watcher);
    tab.send('Page.stopScreencast').catch(ignore);
    tab.attachment.wake();
  }
}
