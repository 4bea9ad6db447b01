// What the readers of each kind of element know of the walk that calls them.
import type { Entries } from './entries.ts';
import type { Sight } from './sight.ts';

/** What an element's content inherits. */
export interface Context {
  block: Element;
  style: CSSStyleDeclaration;
  sight: Sight;
  visible: boolean;
  /** The pointer cursor, which is inherited, has been accounted for. */
  pointer: boolean;
  /** Inside a control, where nothing is clickable in its own right. */
  inControl: boolean;
  /** See `SubtreeCache.versionOf`. */
  version: number;
}

export interface Walker {
  readonly out: Entries;
  /** Reads an element's children. */
  content(element: Element, context: Context): void;
}
