import { OVERLAY_TAG } from '../../page/protocol.ts';

/** A white ring around the green one shows on any ground. */
const LOOK = `all: initial; position: fixed; z-index: 2147483647; pointer-events: none; border-radius: 3px;
  background: #1f6f5c26; box-shadow: 0 0 0 2px #1f6f5c, 0 0 0 4px #fff`;

/** A box that lies over one element at a time. */
export function createHighlight() {
  const host = document.createElement(OVERLAY_TAG);
  host.style.setProperty('display', 'contents', 'important');
  const box = host.attachShadow({ mode: 'closed' }).appendChild(document.createElement('div'));
  box.popover = 'manual';
  return {
    remove: () => host.remove(),
    show(element: Element | undefined) {
      if (!element) return host.remove();
      const { x, y, width, height } = element.getBoundingClientRect();
      box.style.cssText = `${LOOK}; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
      if (host.isConnected) return;
      document.documentElement.append(host);
      box.showPopover();
    },
  };
}
