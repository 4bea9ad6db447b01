// The kept model: the page's entries from the last reading, of which only the dirty parts are read again.
// Wherever a change might go unnoticed, the page is read whole.
import { askTracker } from '../causes/channel.ts';
import { allRoots } from '../dom/shadow-roots.ts';
import { isAllDirty, markAllClean, markAllDirty, setReader, takeDirty } from './dirty.ts';
import type { Entry } from './entries.ts';
import { withGeneratorsKnown } from './generated-content.ts';
import { flushMutations, observeMutations } from './mutations.ts';
import { learnSecretFields } from './secret-fields.ts';
import { contentSelectorOf, markStyleChanges, type StyleState, styleStateOf } from './style-changes.ts';
import { SubtreeCache } from './subtree-cache.ts';
import { walk } from './walk.ts';

/** A page with fewer elements is read whole about as quickly as it is checked for changes. */
const LARGE_PAGE = 400;

let model: { cache: SubtreeCache; styles: StyleState; elementCount: number } | undefined;

function watch(elementCount: number): StyleState | undefined {
  // The parser attaches shadow roots unannounced, and of those that scripts attach only the tracker tells.
  if (elementCount < LARGE_PAGE || document.readyState === 'loading' || !askTracker('pending')) return undefined;
  const styles = styleStateOf(allRoots(), elementCount);
  for (const root of styles?.roots.keys() ?? []) observeMutations(root);
  return styles;
}

function read(cache: SubtreeCache): Entry[] {
  try {
    return walk({ cache });
  } catch (error) {
    setReader(undefined);
    markAllDirty();
    throw error;
  }
}

/** The page's entries, if the kept model can give them without reading the whole page. */
export function keptEntries(): Entry[] | undefined {
  learnSecretFields();
  flushMutations();
  const styles = model && !isAllDirty() ? watch(model.elementCount) : undefined;
  if (model && styles) {
    markStyleChanges(model.styles, styles);
    model.styles = styles;
    model.cache.invalidate(takeDirty());
    if (!isAllDirty()) return read(model.cache);
  }
  model = undefined;
  markAllDirty();
  return undefined;
}

/** Reads the whole page, and keeps it if that is worthwhile. */
export function readAndKeep(): Entry[] {
  const cache = new SubtreeCache();
  markAllClean();
  const { length } = document.getElementsByTagName('*');
  const generators = length >= LARGE_PAGE && allRoots().length === 1 ? contentSelectorOf(length) : undefined;
  const entries = withGeneratorsKnown(generators, () => read(cache));
  const elementCount = cache.reads;
  const styles = watch(elementCount);
  model = styles && { cache, styles, elementCount };
  if (!model) markAllDirty();
  return entries;
}

/** The page's entries as they are now. They must not be altered. */
export const pageEntries = () => keptEntries() ?? readAndKeep();
