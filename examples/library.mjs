// Run with: node examples/library.mjs
import { connect } from 'tabrein';
import { serveSite } from './site/serve.mjs';

const browser = await connect({ mode: 'isolated' });
try {
  const opened = await browser.call('open', { url: await serveSite() });
  if (!opened.ok) throw new Error(opened.text);

  const { matches } = await browser.call('find', { query: 'plant' });
  const asked = await browser.call('fill', { target: matches[0].ref, value: 'Sweet pea', submit: true });
  console.log(`The page asks: ${asked.page.dialog.message}`);

  console.log((await browser.call('dialog', { accept: true })).text);
} finally {
  await browser.close();
}
