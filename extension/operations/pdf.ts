import { note } from '../../shared/messages/index.ts';
import type { PageOperation } from '../access/operation.ts';

const fileNameFor = (title: string) =>
  (title.match(/[\p{L}\p{N}]+/gu) ?? ['page']).join('-').slice(0, 60).toWellFormed();

export const pdf: PageOperation<'pdf'> = {
  input: 'none',
  async onPage(step, page) {
    const data = await page.inspector.printToPdf();
    const path = await page.saveFile(`${fileNameFor((await page.address()).title)}.pdf`, data);
    step.note(note('savedAs', { path }));
    return { additions: { path } };
  },
};
