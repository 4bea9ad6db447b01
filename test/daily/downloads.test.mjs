import { expect, test } from 'vitest';
import { refusal } from '../support/agent.mjs';
import { dailyBrowser } from '../support/daily.mjs';
import { attached, contentOf, forMembers, SIGN_IN, served } from '../support/files.mjs';
import { pdfOf } from '../support/pdf.mjs';
import { redirect } from '../support/web.mjs';

const t = dailyBrowser();

test('nothing is requested from a site before it is allowed, nor from one that a redirect leads to', async () => {
  Object.assign(t.web.routes, {
    '/allowed': redirect(t.web.url('/file', 'store.test')),
    '/denied': redirect(t.web.url('/file', 'other.test')),
    '/file': served('text/plain', 'eggs'),
  });
  const download = (pathname, more) => t.call('download', { url: t.url(pathname), ...more });
  expect(await download('/denied', { timeout: 0.5 })).toMatchObject(refusal('approval_pending'));
  expect(t.web.requests).toEqual([]);
  await t.answering('Read only');
  expect(await t.answering('Deny', download('/denied'))).toMatchObject(refusal('denied'));
  expect(t.web.requests).toEqual([`GET ${t.host}/denied`]);
  expect(contentOf(await t.answering('Read only', download('/allowed')))).toBe('eggs');
  expect(t.asked).toContain('store.test');
});

test("a link and a button give their files with the person's sign-in, and a risky link is asked about", async () => {
  await t.enter(
    `${SIGN_IN}<a href=/file>Report</a> <form action=/file><button>Export</button></form> <a href=/gone/a.pdf>Delete a.pdf</a>`,
    { '/file': forMembers(attached('report.txt', 'eggs', 'text/plain')) },
  );
  for (const target of ['link "Report"', 'button "Export"'])
    expect(contentOf(await t.must('download', { target }))).toBe('eggs');
  const risky = { target: 'text=Delete' };
  await t.must('read', risky);
  expect(await t.answering('Deny', t.call('download', risky))).toMatchObject(refusal('denied'));
  expect(t.web.requests.join()).not.toContain('gone');
});

test("the installed host reads a PDF, and one in a frame only under its own site's grant", async () => {
  await t.enter('<p>Around</p><iframe src="http://papers.test:{port}/a.pdf"></iframe>', {
    '/a.pdf': served('application/pdf', pdfOf(['Confidential'])),
  });
  expect((await t.must('read')).text).not.toContain('Confidential');
  expect((await t.answering('Read only', t.must('read', { target: 'css=iframe' }))).text).toContain('Confidential');
  await t.must('navigate', { url: t.web.url('/a.pdf', 'papers.test') });
  expect((await t.must('read')).text).toContain('Confidential');
});
