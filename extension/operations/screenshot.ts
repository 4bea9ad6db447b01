import { note } from '../../shared/messages/index.ts';
import type { Args } from '../../shared/tools/index.ts';
import type { GuardedPage, TabOperation } from '../access/operation.ts';
import type { Box } from '../page/protocol.ts';

const TALLEST = 8000;

async function areaFor(page: GuardedPage, { target, full_page }: Args<'screenshot'>): Promise<Box | undefined> {
  if (target !== undefined) return page.boxOf(await page.locate(target));
  if (!full_page) return undefined;
  const { x, y, width, pageHeight } = await (await page.mainFrame()).call('viewport');
  return { x: -x, y: -y, width, height: pageHeight };
}

const inWholePixels = ({ x, y, width, height }: Box): Box => ({
  x: Math.round(x),
  y: Math.round(y),
  width: Math.max(1, Math.round(width)),
  height: Math.max(1, Math.min(Math.round(height), TALLEST)),
});

export const screenshot: TabOperation<'screenshot'> = {
  async onTab(step, tab, args) {
    const { format = 'jpeg', annotate } = args;
    if (await tab.isBlocked()) {
      const image = { ...(await tab.staleScreenshot(format)), stale: true };
      step.note(note('pictureStale'));
      return { additions: { image } };
    }
    return tab.withPage('none', async (page) => {
      const area = await areaFor(page, args);
      const { image, lines } = await page.screenshot({ format, area: area && inWholePixels(area), annotate });
      if (area && area.height > TALLEST)
        step.note(note('pictureCut', { shown: TALLEST, height: Math.round(area.height) }));
      return { additions: { image }, content: annotate ? { listing: { lines } } : undefined };
    });
  },
};
