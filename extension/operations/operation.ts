import type { Args, ToolName } from '../../shared/tools/index.ts';
import type { Showing } from '../tab/changes.ts';
import type { Tab } from '../tab/tab.ts';
import type { Call } from '../worker/call.ts';
import type { Manner } from '../worker/turn.ts';

/** Works in a page, in its tab's turn. One that acts gives what its result should show of the page. */
export interface PageOperation<Name extends ToolName> {
  manner: Manner;
  inPage(call: Call, tab: Tab, args: Args<Name>): Promise<Showing | undefined>;
}

/** Needs a tab, and is served even while a dialog holds up its page. */
export interface TabOperation<Name extends ToolName> {
  withTab(call: Call, tab: Tab, args: Args<Name>): Promise<void>;
}

/** Needs no tab. The call's `tab` is the named or current one, if there is one. */
export interface SessionOperation<Name extends ToolName> {
  inSession(call: Call, args: Args<Name>): Promise<void>;
}

export type Operation<Name extends ToolName> = PageOperation<Name> | TabOperation<Name> | SessionOperation<Name>;
