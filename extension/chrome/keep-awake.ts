import { ignore } from '../../shared/async.ts';
import type { Connection } from './connection.ts';

const TINY_SCREENCAST = { format: 'jpeg', quality: 1, maxWidth: 16, maxHeight: 16, everyNthFrame: 1000 } as const;

/**
 * A background tab loses clicks and hangs on screenshots unless it is being screencast. The frames are of no use, and
 * an animating page costs a quarter of a core meanwhile.
 */
export class KeepAwake {
  #on = false;

  constructor(private readonly connection: Connection) {
    connection.onDetached.on(() => {
      this.#on = false;
    });
    connection.onEvent.on(({ method, params }) => {
      if (method === 'Page.screencastFrame')
        connection.post('Page.screencastFrameAck', { sessionId: params.sessionId });
    });
  }

  start(): void {
    if (!this.#on) this.connection.post('Page.startScreencast', TINY_SCREENCAST);
    this.#on = true;
  }

  async stop(): Promise<void> {
    const wasOn = this.#on;
    this.#on = false;
    if (wasOn) await this.connection.send('Page.stopScreencast').catch(ignore);
  }
}
