// Reads the page as a person sees it. Chrome's own accessibility tree takes ten times as long.
import { styleOf } from '../dom/style.ts';
import { isElement, isFrame, isNeverShown, isText, soleText } from '../dom/tree.ts';
import { FRAME_MARK } from '../protocol.ts';
import { clickable, isPressable } from './clickables.ts';
import { descend } from './descend.ts';
import { forgetPolls, polled, setReader } from './dirty.ts';
import { CELL_BREAK, Entries, type Entry } from './entries.ts';
import { identify } from './identity.ts';
import { pollContent, polledScrollState, polledSight } from './layout-polls.ts';
import { nameOf } from './names.ts';
import { isExponent, isStruckNumber } from './numbers.ts';
import { CONTROL_ROLES, isEditingHost, roleOf } from './roles.ts';
import { isSecret, mask } from './secrets.ts';
import { NAME_LENGTH, titled } from './shown-text.ts';
import { clipsContent, isPositioned, type Sight } from './sight.ts';
import type { Skim } from './skim.ts';
import { currentValue, INLINE_VALUE_LENGTH, isTextField, statesOf } from './states.ts';
import { ALWAYS_SHOWN, structure } from './structures.ts';
import type { SubtreeCache } from './subtree-cache.ts';
import type { Context, Walker } from './walker.ts';

const CELLS = new Set(['cell', 'gridcell', 'columnheader', 'rowheader']);

/** A block with at most this many lines is asked once for all of them whether it is near the screen. */
const REGION_LINES = 100;

const SIGHTS: Record<Sight, number> = { plain: 0, mute: 1, clipped: 2 };

export interface WalkOptions {
  /** Only this element is read. */
  scope?: Element;
  skim?: Skim;
  cache?: SubtreeCache;
}

class Walk implements Walker {
  readonly out = new Entries();
  private positionedCount = 0;

  constructor(private readonly options: WalkOptions) {}

  visit(element: Element, outer: Context): void {
    const { cache, skim } = this.options;
    const { out } = this;
    if (!cache) {
      if (!isNeverShown(element) && (outer.inControl || !skim?.skips(element, out))) this.read(element, outer, 0);
      return;
    }
    const version = cache.versionOf(element, outer.version);
    const { depth, scroller, inRow } = out;
    const inherited = depth * 16 + SIGHTS[outer.sight] * 4 + Number(outer.pointer) * 2 + Number(outer.inControl);
    const kept = inRow ? undefined : cache.subtrees.get(element);
    if (kept?.version === version && kept.inherited === inherited && kept.scroller === scroller) {
      out.addAll(kept.entries);
      if (kept.positioned) this.positionedCount++;
      return;
    }
    if (kept) cache.subtrees.delete(element);
    if (isNeverShown(element)) return;
    cache.reads++;
    forgetPolls(element);
    const outerReader = setReader(element);
    const before = this.positionedCount;
    const first = this.read(element, outer, version);
    setReader(outerReader);
    if (first === undefined) return;
    const positioned = this.positionedCount > before;
    cache.subtrees.set(element, { entries: out.all.slice(first), inherited, scroller, version, positioned });
  }

  /** Gives the index of its first entry, if it shares no line with what is around it. */
  private read(element: Element, outer: Context, version: number): number | undefined {
    const { out } = this;
    const style = styleOf(element);
    const { display } = style;
    if (display === 'none') return undefined;
    const clips = clipsContent(style, display);
    const inline = display.startsWith('inline') || display === 'contents' || display.startsWith('ruby');
    const positioned = isPositioned(style);
    const sight = positioned || clips || style.opacity === '0' ? polledSight(element, clips, outer.sight) : outer.sight;
    const visible = style.visibility === 'visible';
    const { pointer, inControl } = outer;
    const context = { block: inline ? outer.block : element, style, sight, visible, pointer, inControl, version };
    const tag = element.localName;
    const role = roleOf(element);
    const shown = visible && sight !== 'clipped';
    const control = shown && CONTROL_ROLES.has(role) && tag !== 'br';
    const before = this.positionedCount;
    if (positioned) this.positionedCount++;

    this.setApart(display, inline);
    if (tag === 'sup' && out.endsInDigit && isExponent(element)) out.write('^');
    const standsAlone = !out.inRow && (!inline || (control && tag !== 'sup' && !isFrame(element)));
    if (standsAlone) out.flush();
    const first = out.all.length;
    if (tag === 'slot' || tag === 'object') pollContent(element);
    if (tag === 'br') out.edge();
    else if (!shown) this.content(element, context);
    else if (isFrame(element)) this.frame(element);
    else if (control) this.control(element, role, context);
    else if (clips && this.scrollable(element, role, context)) return standsAlone ? first : undefined;
    else if (isPressable(element, role, context)) clickable(this, element, role, context);
    else structure(this, element, role, context);
    if (CELLS.has(role) && out.inRow) this.cellEnd(element);
    else this.setApart(display, inline);
    if (standsAlone && !inline && before === this.positionedCount && out.all.length - first <= REGION_LINES)
      out.setRegion(first, element);
    return standsAlone ? first : undefined;
  }

  private setApart(display: string, inline: boolean): void {
    if (!inline) this.out.edge();
    else if (display.startsWith('inline-')) this.out.write(' ');
  }

  content(element: Element, context: Context): void {
    const { style, block } = context;
    if (element.localName === 'details' && !element.hasAttribute('open')) {
      const summary = element.querySelector(':scope > summary');
      if (summary) this.visit(summary, context);
      return;
    }
    if (block === element && style.contentVisibility === 'hidden') return;
    const readable = context.visible && context.sight === 'plain';
    let sized: boolean | undefined;
    descend(element, (child) => {
      if (isElement(child)) return this.visit(child, context);
      if (!readable || !isText(child)) return;
      const { data } = child;
      if (!data.trim()) return this.out.write(' ');
      sized ??= style.fontSize !== '0px';
      if (sized) this.words(child, isStruckNumber(data, element, style) ? `~~${data.trim()}~~ ` : data, context);
    });
  }

  private words(node: Text, data: string, { style, block }: Context): void {
    if (!data.includes('\n') || style.whiteSpaceCollapse === 'collapse') this.out.write(data, node, block);
    else {
      let offset = 0;
      for (const line of mask(data).split('\n')) {
        if (offset) this.out.flush();
        this.out.write(line, node, block, offset);
        offset += line.length + 1;
      }
    }
  }

  /** A cell that ends in a control needs no bar after it. */
  private cellEnd(cell: Element): void {
    const last = this.out.all.at(-1);
    if (!last?.id || !cell.contains(last.element) || this.out.holdsText) this.out.write(CELL_BREAK);
  }

  private frame(element: Element): void {
    if (polled(() => element.clientWidth < 5 || element.clientHeight < 5)) return;
    const name = nameOf(element);
    const id = identify(element);
    this.out.add(element, 'iframe', name, `${FRAME_MARK}${id} ${titled('iframe', name)}`, id);
  }

  private control(element: Element, role: string, context: Context): void {
    const name = nameOf(element, role);
    const scrolls = role === 'listbox' && element.localName !== 'select' ? polledScrollState(element) : '';
    this.out.addWithRef(
      element,
      role,
      name,
      statesOf(element, role, name, element === this.options.scope) + scrolls,
      identify(element, role, name),
    );
    if (name.length <= NAME_LENGTH && role === 'link' && soleText(element) === name) return;
    if (isTextField(element)) {
      if (element.value.length <= INLINE_VALUE_LENGTH || isSecret(element)) return;
      this.out.nested(() => this.words(new Text(), element.value, { ...context, block: element }));
      return;
    }
    if (element.localName === 'select' || element.localName === 'input') return;
    if (isEditingHost(element) && currentValue(element).length <= INLINE_VALUE_LENGTH) return;

    const first = this.out.nested(() =>
      this.content(element, { ...context, pointer: true, inControl: role !== 'listbox' }),
    );
    if (!isEditingHost(element)) this.out.dropRepeats(first, name);
  }

  private scrollable(element: Element, role: string, context: Context): boolean {
    const state = polledScrollState(element);
    if (!state) return false;
    const name = nameOf(element, role);
    this.out.addWithRef(
      element,
      ALWAYS_SHOWN.has(role) ? role : 'scrollable',
      name,
      state,
      identify(element, role, name),
    );
    const outer = this.out.scroller;
    this.out.scroller = element;
    this.out.nested(() => this.content(element, context));
    this.out.scroller = outer;
    return true;
  }
}

/** Reads the page. Most callers want `pageEntries`, which reads only what has changed. */
export function walk(options: WalkOptions = {}): Entry[] {
  const root = options.scope ?? document.documentElement;
  if (!root) return [];
  const walker = new Walk(options);
  walker.visit(root, {
    block: root,
    style: styleOf(root),
    sight: 'plain',
    visible: true,
    pointer: false,
    inControl: false,
    version: 0,
  });
  walker.out.flush();
  return walker.out.all;
}
