// The person's say over single steps: presses and keys, dialogs, uploads and scripts.
import { Failure } from '../../shared/failure.ts';
import type { Question, Risk } from '../../shared/panel.ts';
import { listed, siteOf } from '../../shared/sites.ts';
import { cut, quote } from '../../shared/text.ts';
import type { ResolvedFile } from '../../shared/wire.ts';
import type { Facts } from '../page/acting/facts.ts';
import type { OpenDialog } from '../tab/dialogs.ts';
import type { Doc } from '../tab/doc.ts';
import type { Tab } from '../tab/tab.ts';
import type { Call } from '../worker/call.ts';
import { isDaily } from '../worker/link.ts';
import type { Session } from '../worker/session.ts';
import { stored } from '../worker/stored.ts';
import { requireApproval, withdrawRequests } from './requests.ts';
import { riskInText, riskOf } from './risk.ts';
import { accessTo, refusalOf, requireSite } from './sites.ts';

export const confirming = (session: Session) => session.settings.confirm ?? (isDaily() ? 'risky' : 'never');

/** Whether any rule hangs on what an element is. Where none does, input goes without that look. */
export const judges = ({ session, message }: Call) =>
  confirming(session) !== 'never' || Boolean(session.settings.allowedDomains) || message.flagged !== undefined;

/** Whether steps on this site need the person's approval at all. */
export function asksOn(session: Session, site = ''): boolean {
  const unattended = stored.rules.unattended.some((rule) => rule.until > Date.now() && listed([rule.site], site));
  return confirming(session) !== 'never' && !(unattended && isDaily());
}

async function approve(call: Call, tab: Tab, key: string, question: Question): Promise<void> {
  // What was asked about before is no longer what the agent means to do.
  withdrawRequests(
    (request) => request.tab === tab && request.question.kind === 'step' && request.key !== key && !request.answer,
  );
  await requireApproval(call, { key, tab, question: call.session.secrets.maskedIn(question) });
  call.permits.add(key);
  tab.approvedAt = Date.now();
}

/**
 * Checks a press or key against the rules. Gives nothing if it may go ahead, and otherwise a function that asks the
 * person, after which the caller must look at the page afresh and check again.
 */
export async function permitStep(
  call: Call,
  doc: Doc,
  facts: Facts | undefined,
  { button = 'left', count = 1 } = {},
): Promise<(() => Promise<unknown>) | undefined> {
  if (!facts) return undefined;
  const { session } = call;
  const { activates, id, label } = facts;
  const { flagged } = call.message;
  const posts = activates?.method !== undefined && !/^(get|dialog)$/.test(activates.method);
  const risk: Risk | undefined = riskOf(facts) ?? (posts && confirming(session) === 'submits' ? 'submit' : undefined);
  const follows = activates?.link?.plain && button !== 'right' && !risk;
  if (accessTo(session, doc.site) !== 'act' && !follows) return () => requireSite(call, doc.site, 'act');
  const destination = siteOf(activates?.link?.url ?? '');
  const refusal = destination && button !== 'right' && refusalOf(session, destination);
  if (refusal) throw refusal;
  const flaggedHere = flagged !== undefined && call.message.tool === 'click';
  if (!flaggedHere && !(risk && asksOn(session, doc.site))) return undefined;
  const form = activates && (await doc.ask(call, 'formValues', id));
  const key = JSON.stringify([
    'step',
    doc.number,
    id,
    count,
    form?.digest,
    activates?.words,
    activates?.row,
    activates?.markup.split(' ').at(-1),
    activates?.link?.url,
  ]);
  if (call.permits.has(key)) return undefined;
  const control = `${label}${activates?.row ? ` (${cut(activates.row, 80)})` : ''}${count > 1 ? ` ×${count}` : ''}`;
  return () =>
    approve(call, doc.tab, key, {
      kind: 'step',
      site: doc.site ?? '',
      control,
      risk,
      reason: flagged,
      values: form?.values ?? [],
    });
}

/** Dismissing a dialog, or acknowledging an alert, commits the person to nothing. */
export async function permitAnswer(
  call: Call,
  tab: Tab,
  dialog: OpenDialog,
  accept: boolean,
  text?: string,
): Promise<void> {
  if (!accept || dialog.type === 'alert') return;
  await requireSite(call, dialog.site, 'act');
  if (
    isDaily() &&
    dialog.type === 'prompt' &&
    /pass(word|code)|\bpin\b|one.time|verification code|card number/i.test(dialog.message)
  ) {
    throw new Failure('secret_field', 'secretField', { target: `prompt ${quote(cut(dialog.message, 80))}` });
  }
  const risk = dialog.type === 'beforeunload' || dialog.approved ? undefined : riskInText(dialog.message);
  if (!risk || !asksOn(call.session, dialog.site)) return;
  const values = dialog.type === 'prompt' ? [{ name: 'text', value: cut(text ?? dialog.default_text ?? '', 500) }] : [];
  const key = JSON.stringify(['dialog', dialog.id, text]);
  void dialog.closed.then(() => withdrawRequests((request) => request.key === key));
  await approve(call, tab, key, {
    kind: 'step',
    site: dialog.site ?? '',
    control: `${dialog.type} ${quote(cut(dialog.message, 300))}`,
    risk,
    values,
  });
}

export async function permitUpload(call: Call, doc: Doc, files: ResolvedFile[]): Promise<void> {
  await requireSite(call, doc.site, 'act');
  if (!asksOn(call.session, doc.site) && files.every(({ inside }) => inside)) return;
  const key = JSON.stringify(['upload', doc.site, doc.number, files.map(({ path, size }) => [path, size])]);
  if (call.permits.has(key)) return;
  await approve(call, doc.tab, key, {
    kind: 'upload',
    site: doc.site ?? '',
    files: files.map(({ path, inside }) => ({ path, outside: !inside })),
  });
}

/** Reloading the answer to a posted form posts it again. */
export async function permitRepost(call: Call, tab: Tab, url: string): Promise<void> {
  const site = siteOf(url);
  await requireSite(call, site, 'act');
  if (asksOn(call.session, site))
    await approve(call, tab, `repost ${url}`, {
      kind: 'step',
      site: site ?? '',
      control: `reload POST ${new URL(url).pathname}`,
      risk: 'submit',
      values: [],
    });
}

/** A script or a response's body could go around every other rule, so each is a request of its own. */
export async function permitRaw(
  call: Call,
  tab: Tab,
  kind: 'script' | 'body',
  site: string | undefined,
  detail: string,
): Promise<void> {
  await requireSite(call, site, kind === 'script' ? 'act' : 'read');
  if (isDaily() || (kind === 'script' && confirming(call.session) !== 'never')) {
    await approve(call, tab, JSON.stringify([kind, tab.id, site, detail]), { kind, site: site ?? '', detail });
  }
}

/** A model has flagged this call. A click is asked about with its element, in `permitStep`. */
export async function permitFlagged(call: Call, tab: Tab, args: object): Promise<void> {
  const { flagged: reason, tool } = call.message;
  if (reason === undefined || tool === 'click') return;
  const step = cut(`${tool} ${JSON.stringify({ ...args, timeout: undefined, tab: undefined })}`, 500);
  await approve(call, tab, JSON.stringify(['flagged', tab.id, step]), {
    kind: 'flagged',
    site: siteOf(tab.known.url) ?? '',
    step,
    reason,
  });
}
