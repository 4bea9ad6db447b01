// What the host and the process that reads a PDF tell each other.

export type ToReader = { type: 'part'; base64: string } | { type: 'read' };

export type FromReader =
  | { type: 'opened'; count: number }
  /** Null for a page that is damaged. */
  | { type: 'page'; text: string | null }
  | { type: 'failed'; reason: 'pdfEncrypted' | 'pdfDamaged' };
