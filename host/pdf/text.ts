/// <reference types="vite/client" />
// A PDF's text, by pdf.js. Its legacy build is the one that runs on Node 20.
import { getDocument, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
// Loading it is enough for pdf.js to do its work in this thread.
import 'pdfjs-dist/legacy/build/pdf.worker.mjs';
import type { FromReader } from './protocol.ts';

/** As data URLs. Chinese, Japanese and Korean PDFs often name one of these encodings in place of carrying it. */
const CMAPS = import.meta.glob<string>('../../node_modules/pdfjs-dist/cmaps/*.bcmap', {
  query: '?inline',
  import: 'default',
  eager: true,
  exhaustive: true,
});

class BundledData {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const [, base64] = CMAPS[`../../node_modules/pdfjs-dist/cmaps/${filename}`]?.split(',') ?? [];
    if (!base64) throw new Error(`${filename} is not bundled`);
    return new Uint8Array(Buffer.from(base64, 'base64'));
  }
}

interface Annotation {
  fieldName?: string;
  alternativeText?: string;
  fieldValue?: string | string[] | null;
  password?: boolean;
  hidden?: boolean;
}

/** What has been filled into a form is no part of its page's text. */
function fieldLine({ fieldName, alternativeText, fieldValue, password, hidden }: Annotation): string[] {
  const value = [fieldValue ?? []].flat().join(', ');
  return value && !password && !hidden ? [`${alternativeText || fieldName}: ${value}`] : [];
}

async function textOf(pdf: PDFDocumentProxy, number: number): Promise<string> {
  const page = await pdf.getPage(number);
  const { items } = await page.getTextContent();
  const fields = new Set<string>((await page.getAnnotations()).flatMap(fieldLine));
  page.cleanup();
  const text = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('');
  return [text, ...fields].join('\n').trim();
}

export async function* readPages(data: Uint8Array): AsyncGenerator<FromReader> {
  let pdf: PDFDocumentProxy;
  try {
    pdf = await getDocument({ data, BinaryDataFactory: BundledData, isEvalSupported: false, verbosity: 0 }).promise;
  } catch (error) {
    const isEncrypted = error instanceof Error && error.name === 'PasswordException';
    return yield { type: 'failed', reason: isEncrypted ? 'pdfEncrypted' : 'pdfDamaged' };
  }
  yield { type: 'opened', count: pdf.numPages };
  for (let number = 1; number <= pdf.numPages; number++)
    yield { type: 'page', text: await textOf(pdf, number).catch(() => null) };
}
