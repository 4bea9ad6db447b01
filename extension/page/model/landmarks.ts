// The parts of a page that a site repeats on each of its pages: header, sidebar and footer.
import { closest } from '../dom/tree.ts';

const BY_TAG = new Map([
  ['header', 'banner'],
  ['nav', 'navigation'],
  ['aside', 'complementary'],
  ['footer', 'contentinfo'],
]);
const ROLES = new Set(BY_TAG.values());
/** Many sites mark theirs by an id or a class alone. */
const BY_NAME =
  /(^|\s)((app|site|page|main|global|left)[-_]?)?(header|top-?bar|nav-?bar|side-?bar|side-?nav|footer)(\s|$)/i;
const CONTENT = 'main, article, dialog, [role=main], [role=dialog], [role=alertdialog]';

export function landmarkRole(element: Element): string | undefined {
  const written = element.getAttribute('role');
  if (written) return ROLES.has(written) ? written : undefined;
  if (element.localName !== 'div') return BY_TAG.get(element.localName);
  return BY_NAME.test(`${element.id} ${element.getAttribute('class')}`) ? 'region' : undefined;
}

/** Whether it is part of the site, and not of one page's content. */
export const isInSiteFrame = (element: Element) =>
  Boolean(closest(element, (one) => ROLES.has(landmarkRole(one) ?? ''))) && !element.closest(CONTENT);
