import { Failure } from '../../shared/failure.ts';
import { note } from '../../shared/messages/index.ts';
import { parseSitePattern } from '../../shared/sites.ts';
import { cut, oneLine, quote } from '../../shared/text.ts';
import { handoverOf } from '../consent/handover.ts';
import { noteLogin as keepLogin } from '../consent/logins.ts';
import { ask, putUp } from '../consent/requests.ts';
import { mayRead, refusalOf, withhold } from '../consent/sites.ts';
import { showPage } from '../tab/changes.ts';
import { raise } from '../tab/focus.ts';
import { abortCalls } from '../worker/call.ts';
import { askHost, link } from '../worker/link.ts';
import { inTurn } from '../worker/turn.ts';
import { ignore } from '../worker/waiting.ts';
import type { SessionOperation, TabOperation } from './operation.ts';

export const handToUser: TabOperation<'hand_to_user'> = {
  async withTab(call, tab, { message }) {
    const asking = handoverOf(tab, tab.handover ?? message);
    const begins = tab.handover === undefined && !putUp(call.session, asking).answer;
    if (begins) {
      tab.handover = message;
      abortCalls(new Failure('paused', 'handedOver'), (other) => other.tab === tab && other !== call);
      call.applied = 'yes';
      await raise(tab.tabId).catch(ignore);
    }
    if (link.headless && tab.handover !== undefined)
      call.additions.view_url = await call.race(askHost({ kind: 'view_url' }));
    // With no window, nobody can answer until the agent has passed the link on.
    const answer =
      begins && link.headless
        ? undefined
        : await ask(call, asking).catch((error) => {
            if (!(error instanceof Failure) || error.code !== 'approval_pending') throw error;
          });
    call.additions.outcome = !answer ? 'waiting' : answer === 'done' ? 'done' : 'cancelled';
    call.notes.push(note(!answer ? 'handoverWaiting' : answer === 'done' ? 'handoverDone' : 'handoverCancelled'));
    const url = call.additions.view_url;
    if (!answer && url) call.notes.push(note('handoverView', { url }));
    if (!answer || call.quiet) return;
    await inTurn(call, tab, 'reads', async () => {
      const top = await tab.frames.top(call);
      if (mayRead(call.session, top.site)) await showPage(call, top, 'page');
      else withhold(call, top.site ?? '');
      return undefined;
    }).catch(ignore);
  },
};

export const noteLogin: SessionOperation<'note_login'> = {
  async inSession(call, { site: written, account }) {
    const site = parseSitePattern(written);
    if (!site) throw new Failure('invalid_argument', 'badSite', { site: quote(cut(written, 100)) });
    const refusal = refusalOf(call.session, site);
    if (refusal) throw refusal;
    await keepLogin(site, account && call.session.secrets.masked(oneLine(account)));
    Object.assign(call, { applied: 'yes', subject: site });
    call.notes.push(note('loginNoted', { site }));
  },
};
