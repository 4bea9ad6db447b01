import type { Step } from '../../../shared/panel.ts';

/** What the worker sends to a tab's top frame. Null takes the banner away. */
export interface BannerMessage {
  banner: {
    agent: string;
    state: 'working' | 'paused' | 'asking' | 'handover' | 'pick';
    step?: Step;
    /** The agent's, in a hand-over. */
    message?: string;
  } | null;
}
