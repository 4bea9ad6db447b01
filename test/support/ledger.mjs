import { text } from 'node:stream/consumers';

export const ENTRY_FORM = `<h1>New entry</h1><form method=post action=/entries>
  <p><label>Customer <input id=customer name=customer></label><p><label>Amount <input id=amount name=amount></label>
  <p><button id=save>Save entry</button></form>`;

/**
 * An app that keeps entries, at /new. It refuses an amount that is no number, and fails after keeping one of 500.
 * `onEntry` may hold back the answer.
 */
export function ledger(t, onEntry = () => {}) {
  const entries = [];
  Object.assign(t.web.routes, {
    '/new': ENTRY_FORM,
    '/saved': '<p role=status>Entry saved</p>',
    async '/entries'(request, response) {
      const { customer, amount } = Object.fromEntries(new URLSearchParams(await text(request)));
      response.setHeader('content-type', 'text/html; charset=utf-8');
      if (Number.isNaN(Number(amount))) return response.end(`<p role=alert>Amount must be a number</p>${ENTRY_FORM}`);
      entries.push(`${customer}: ${amount}`);
      await onEntry(entries);
      response.writeHead(amount === '500' ? 500 : 303, { location: '/saved' }).end('Oops');
    },
  });
  return entries;
}

export const entrySteps = (url, customer, amount) => [
  { tool: 'navigate', args: { url } },
  {
    tool: 'fill',
    args: {
      fields: [
        { target: 'textbox "Customer"', value: customer },
        { target: 'textbox "Amount"', value: amount },
      ],
    },
  },
  { tool: 'click', args: { target: 'button "Save entry"' } },
];

let flows = 0;

/** Does these steps, and saves them as a flow with a name of its own. Gives the arguments that run it. */
export async function saveFlow(t, steps, { name = `chore-${++flows}`, ...more } = {}) {
  await t.must('flow', { action: 'start' });
  await t.must('batch', { steps });
  await t.must('flow', { action: 'save', name, ...more });
  return { action: 'run', name };
}

export const FIRST = { customer: 'Fern Ltd', amount: '12' };

export const saveEntryFlow = (t, more) =>
  saveFlow(t, entrySteps(t.web.url('/new', t.host), FIRST.customer, FIRST.amount), { params: FIRST, ...more });

export const rowsFile = (t, rows) => t.home.write('Uploads/rows.csv', `Customer,Amount\n${rows.join('\n')}\n`);
export const numberedRows = (count) => Array.from({ length: count }, (_, at) => `Customer ${at + 1},${1000 + at}`);
