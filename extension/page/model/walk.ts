// Reads the page as a person sees it. Chrome's own accessibility tree takes ten times as long.
import { cut } from '../../../shared/text.ts';
import { styleOf } from '../dom/style.ts';
import { eachChild, isElement, isFrame, isNeverShown, isText, soleText } from '../dom/tree.ts';
import { FRAME_MARK, REF_MARK } from '../protocol.ts';
import { clickable, isPressable } from './clickables.ts';
import { CELL_BREAK, Entries, type Entry } from './entries.ts';
import { identify, NAME_LENGTH, titled } from './identity.ts';
import { nameOf } from './names.ts';
import { isExponent, isStruckNumber } from './numbers.ts';
import { CONTROL_ROLES, isEditingHost, roleOf } from './roles.ts';
import { isSecret } from './secrets.ts';
import { clipsContent, directionsOf, reachOf, type Sight, scrollsViewport, sightOf } from './sight.ts';
import type { Skim } from './skim.ts';
import { currentValue, INLINE_VALUE_LENGTH, isTextField, statesOf } from './states.ts';
import { ALWAYS_SHOWN, structure } from './structures.ts';

/** What an element's content inherits. */
export interface Setting {
  block: Element;
  style: CSSStyleDeclaration;
  sight: Sight;
  visible: boolean;
  /** The pointer cursor, which is inherited, has been accounted for. */
  pointer: boolean;
  /** Inside a control, where nothing is clickable in its own right. */
  inControl: boolean;
}

const CELLS = new Set(['cell', 'gridcell', 'columnheader', 'rowheader']);

export class Walk {
  readonly out = new Entries();

  constructor(
    private readonly scope?: Element,
    private readonly skim?: Skim,
  ) {}

  visit(element: Element, outer: Setting): void {
    if (isNeverShown(element) || (!outer.inControl && this.skim?.skips(element, this.out))) return;
    const style = styleOf(element);
    const { display } = style;
    if (display === 'none') return;
    const clips = clipsContent(style, display);
    const inline = display.startsWith('inline') || display === 'contents' || display.startsWith('ruby');
    const sight = sightOf(element, style, clips, outer.sight);
    const visible = style.visibility === 'visible';
    const { pointer, inControl } = outer;
    const setting = { block: inline ? outer.block : element, style, sight, visible, pointer, inControl };
    const role = roleOf(element);
    const shown = visible && sight !== 'clipped';

    this.setApart(display, inline);
    if (element.localName === 'sup' && this.out.endsInDigit && isExponent(element)) this.out.write('^');
    if (element.localName === 'br') this.out.edge();
    else if (!shown) this.content(element, setting);
    else if (isFrame(element)) this.frame(element);
    else if (CONTROL_ROLES.has(role)) this.control(element, role, setting);
    else if (clips && this.scrollable(element, role, setting)) return;
    else if (isPressable(element, role, setting)) clickable(this, element, role, setting);
    else structure(this, element, role, setting);
    if (CELLS.has(role) && this.out.inRow) this.cellEnd(element);
    else this.setApart(display, inline);
  }

  private setApart(display: string, inline: boolean): void {
    if (!inline) this.out.edge();
    else if (display.startsWith('inline-')) this.out.write(' ');
  }

  content(element: Element, setting: Setting): void {
    const { style, block } = setting;
    if (element.localName === 'details' && !element.hasAttribute('open')) {
      const summary = element.querySelector(':scope > summary');
      if (summary) this.visit(summary, setting);
      return;
    }
    if (block === element && style.contentVisibility === 'hidden') return;
    const readable = setting.visible && setting.sight === 'plain';
    let sized: boolean | undefined;
    eachChild(element, (child) => {
      if (isElement(child)) return this.visit(child, setting);
      if (!readable || !isText(child)) return;
      const { data } = child;
      if (!data.trim()) return this.out.write(' ');
      sized ??= style.fontSize !== '0px';
      if (sized) this.words(child, isStruckNumber(data, element, style) ? `~~${data.trim()}~~ ` : data, setting);
    });
  }

  private words(node: Text, data: string, { style, block }: Setting): void {
    if (!data.includes('\n') || style.whiteSpaceCollapse === 'collapse') this.out.write(data, node, block);
    else {
      let offset = 0;
      for (const line of data.split('\n')) {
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
    if (element.clientWidth < 5 || element.clientHeight < 5) return;
    const name = nameOf(element);
    const id = identify(element);
    this.out.add(element, 'iframe', name, `${FRAME_MARK}${id} ${titled('iframe', name)}`, id);
  }

  withRef(element: Element, role: string, name: string, states: string, id: number): Entry {
    return this.out.add(element, role, name, `${REF_MARK}${id} ${titled(role, name)}${states}`, id);
  }

  private control(element: Element, role: string, setting: Setting): void {
    const name = nameOf(element, role);
    const scrolls = role === 'listbox' && element.localName !== 'select' ? this.scrollState(element, setting) : '';
    this.withRef(
      element,
      role,
      name,
      statesOf(element, role, name, element === this.scope) + scrolls,
      identify(element, role, name),
    );
    if (name.length <= NAME_LENGTH && role === 'link' && soleText(element) === name) return;
    if (isTextField(element)) {
      if (element.value.length <= INLINE_VALUE_LENGTH || isSecret(element)) return;
      this.out.nested(() => this.words(new Text(), element.value, { ...setting, block: element }));
      return;
    }
    if (element.localName === 'select' || element.localName === 'input') return;
    if (isEditingHost(element) && currentValue(element).length <= INLINE_VALUE_LENGTH) return;

    const first = this.out.nested(() =>
      this.content(element, { ...setting, pointer: true, inControl: role !== 'listbox' }),
    );
    if (!isEditingHost(element)) this.out.dropRepeats(first, cut(name, NAME_LENGTH));
  }

  private scrollState(element: Element, { style }: Setting): string {
    const directions = scrollsViewport(element) ? [] : directionsOf(reachOf(element, style));
    return directions.length ? ` scrolls=${directions.join(',')}` : '';
  }

  private scrollable(element: Element, role: string, setting: Setting): boolean {
    const state = this.scrollState(element, setting);
    if (!state) return false;
    const name = nameOf(element, role);
    this.withRef(element, ALWAYS_SHOWN.has(role) ? role : 'scrollable', name, state, identify(element, role, name));
    const outer = this.out.scroller;
    this.out.scroller = element;
    this.out.nested(() => this.content(element, setting));
    this.out.scroller = outer;
    return true;
  }
}

export function walk(scope?: Element, skim?: Skim): Entry[] {
  const root = scope ?? document.documentElement;
  if (!root) return [];
  const walker = new Walk(scope, skim);
  walker.visit(root, {
    block: root,
    style: styleOf(root),
    sight: 'plain',
    visible: true,
    pointer: false,
    inControl: false,
  });
  walker.out.flush();
  return walker.out.all;
}
