import type { PageOperation } from '../access/operation.ts';
import { placeOf } from './place.ts';

export const hover: PageOperation<'hover'> = {
  input: 'pointer',
  async onPage(_, page, where) {
    await page.mouse.hover(await placeOf(page, where));
    return { show: 'changes' };
  },
};
