// Reads the page as a person sees it. Chrome's own accessibility tree takes ten times as long.
import { cut, quote } from '../../../shared/text.ts';
import { FRAME_MARK, REF_MARK } from '../protocol.ts';
import { eachChild, isElement, isFrame, isNeverShown, isText } from '../tree.ts';
import { CELL_BREAK, Entries, type Entry } from './entries.ts';
import { identify, NAME_LENGTH } from './identity.ts';
import { listening } from './listeners.ts';
import { nameOf } from './names.ts';
import { CONTROL_ROLES, isEditingHost, roleOf } from './roles.ts';
import { isSecret } from './secrets.ts';
import { clipsContent, directionsOf, reachOf, type Sight, scrollsViewport, sightOf } from './sight.ts';
import { currentValue, INLINE_VALUE_LENGTH, isTextField, statesOf } from './states.ts';

/** What an element's content inherits. */
interface Setting {
  block: Element;
  style: CSSStyleDeclaration;
  sight: Sight;
  visible: boolean;
  /** The pointer cursor, which is inherited, has been accounted for. */
  pointer: boolean;
  /** Inside a control, where nothing is clickable in its own right. */
  inControl: boolean;
}

/** Groups that are worth a line. The rest of them are shown only when they have a name. */
const ALWAYS_SHOWN = new Set([
  'dialog',
  'alertdialog',
  'alert',
  'navigation',
  'table',
  'grid',
  'treegrid',
  'menu',
  'tablist',
  'tree',
]);
const SHOWN_IF_NAMED = new Set([
  'group',
  'radiogroup',
  'form',
  'region',
  'search',
  'toolbar',
  'tabpanel',
  'list',
  'log',
  'status',
  'application',
]);
const CELLS = new Set(['cell', 'gridcell', 'columnheader', 'rowheader']);
const PICTURES = new Set(['img', 'canvas', 'video', 'audio', 'progressbar', 'meter']);
const CLICKABLE_LINES = 4;

const titled = (role: string, name: string) => `${role} ${quote(cut(name, NAME_LENGTH))}`;

class Walk {
  readonly out = new Entries();

  constructor(private readonly scope?: Element) {}

  visit(element: Element, outer: Setting): void {
    if (isNeverShown(element)) return;
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === 'none') return;
    const clips = clipsContent(style, display);
    const inline = display.startsWith('inline') || display === 'contents' || display.startsWith('ruby');
    const sight = sightOf(element, style, clips, outer.sight);
    const visible = style.visibility === 'visible';
    const setting = { ...outer, block: inline ? outer.block : element, style, sight, visible };
    const role = roleOf(element);
    const shown = visible && sight !== 'clipped';
    const apart = () => (inline ? display.startsWith('inline-') && this.out.write(' ') : this.out.edge());

    apart();
    if (element.localName === 'br') this.out.edge();
    else if (!shown) this.content(element, setting);
    else if (isFrame(element)) this.frame(element);
    else if (CONTROL_ROLES.has(role)) this.control(element, role, setting);
    else if (clips && this.scrollable(element, role, setting)) return;
    else if (this.isPressable(element, role, setting)) this.clickable(element, role, setting);
    else this.structure(element, role, setting);
    if (CELLS.has(role) && this.out.inRow) this.cellEnd(element);
    else apart();
  }

  private content(element: Element, setting: Setting): void {
    const { style, block } = setting;
    if (element instanceof HTMLDetailsElement && !element.open) {
      const summary = element.querySelector(':scope > summary');
      if (summary) this.visit(summary, setting);
      return;
    }
    if (block === element && style.contentVisibility === 'hidden') return;
    const readable = setting.visible && setting.sight === 'plain';
    eachChild(element, (child) => {
      if (isElement(child)) this.visit(child, setting);
      else if (readable && isText(child)) this.words(child, setting);
    });
  }

  private words(node: Text, { style, block }: Setting): void {
    const { data } = node;
    if (!data.trim()) this.out.write(' ');
    else if (style.fontSize === '0px') return;
    else if (!data.includes('\n') || style.whiteSpaceCollapse === 'collapse') this.out.write(data, node, block);
    else {
      for (const [index, line] of data.split('\n').entries()) {
        if (index) this.out.flush();
        this.out.write(line, node, block);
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

  private withRef(element: Element, role: string, name: string, states: string, id: number): Entry {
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
    if (isTextField(element)) {
      if (element.value.length <= INLINE_VALUE_LENGTH || isSecret(element)) return;
      this.out.nested(() => this.words(new Text(element.value), { ...setting, block: element }));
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

  /** Whether it invites a press though it has no control's role. */
  private isPressable(element: Element, role: string, setting: Setting): boolean {
    if (setting.inControl || element === document.body || element === document.documentElement) return false;
    const pointer = /^(pointer|grab|move)$/.test(setting.style.cursor);
    const startsPointer = pointer && !setting.pointer;
    setting.pointer = pointer;
    if (element instanceof HTMLLabelElement && element.control?.checkVisibility()) return false;
    if (ALWAYS_SHOWN.has(role)) return false;
    return startsPointer || listening.has(element) || element.getAttribute('draggable') === 'true';
  }

  private clickable(element: Element, role: string, setting: Setting): void {
    const hiddenControl = element instanceof HTMLLabelElement ? element.control : null;
    const entry = this.out.add(element, 'clickable', '', '');
    const first = this.out.nested(() => this.structure(element, role, setting));
    const inner = this.out.all.length - first;
    const sample = this.out.all.slice(first, first + 50);
    const controls = sample.filter(({ id }) => id);
    const invites = setting.pointer || element.getAttribute('draggable') === 'true';
    const words = sample.filter((one) => !one.id || one.role === 'clickable');
    // A listener on a list or a whole app serves what is inside it, and a wrapper around one control is that control.
    const delegates =
      !invites &&
      role !== 'row' &&
      (controls.length > 0 || role === 'list' || Math.max(inner, element.childElementCount) > CLICKABLE_LINES);
    const empty = !inner && !element.getBoundingClientRect().height;
    if (delegates || empty || (controls.length && !words.some(({ id }) => !id))) {
      this.out.unwrap(first);
      if (delegates && !controls.length) this.itemsOf(element, first - 1);
      return;
    }
    const own = nameOf(element, role);
    const texts = words.map(({ name }) => name);
    const whole = texts.join(' ').trim();
    entry.name =
      (role !== 'row' && own) || (whole.length <= NAME_LENGTH && !controls.length ? whole : cut(texts[0] ?? '', 60));
    entry.id = identify(element, role, own);
    const states = hiddenControl
      ? statesOf(hiddenControl, roleOf(hiddenControl), 'named')
      : statesOf(element, 'clickable', entry.name);
    entry.line = `${REF_MARK}${entry.id} ${titled('clickable', entry.name)}${element.getAttribute('draggable') === 'true' ? ' draggable' : ''}${states}`;
    if (role !== 'heading') this.out.dropRepeats(first, cut(entry.name, NAME_LENGTH));
  }

  /** The plain items of a list that listens for them all. */
  private itemsOf(list: Element, first: number): void {
    if (roleOf(list) !== 'list') return;
    for (const entry of this.out.all.slice(first)) {
      if (entry.role !== 'text' || entry.element.parentElement !== list || entry.name.length > NAME_LENGTH) continue;
      entry.id = identify(entry.element);
      entry.role = 'clickable';
      entry.line = `${REF_MARK}${entry.id} ${titled('clickable', entry.name)}`;
    }
  }

  private structure(element: Element, role: string, setting: Setting): void {
    if (role === 'generic' && element.localName === 'label') this.label(element as HTMLLabelElement, setting);
    else if (role === 'heading') this.heading(element, setting);
    else if (role === 'row') this.row(element, setting);
    else if (PICTURES.has(role)) this.picture(element, role, setting);
    else if (ALWAYS_SHOWN.has(role) || SHOWN_IF_NAMED.has(role)) this.group(element, role, setting);
    else this.content(element, setting);
  }

  /** A label's words are shown as its control's name. */
  private label(label: HTMLLabelElement, setting: Setting): void {
    const { control } = label;
    if (!control?.checkVisibility({ visibilityProperty: true })) {
      this.content(label, setting);
      return;
    }
    this.out.flush();
    const first = this.out.all.length;
    this.content(label, setting);
    this.out.flush();
    const name = this.out.all.slice(first).find(({ element }) => element === control)?.name ?? nameOf(control);
    this.out.dropRepeats(first, cut(name, NAME_LENGTH));
  }

  private heading(element: Element, setting: Setting): void {
    const name = setting.sight === 'plain' ? nameOf(element, 'heading') : '';
    if (!name) {
      this.content(element, setting);
      return;
    }
    const level = Number(element.ariaLevel) || Number(element.localName[1]) || 2;
    this.out.add(element, 'heading', name, `${titled('heading', name)} level=${level}`);
    this.out.dropRepeats(
      this.out.nested(() => this.content(element, setting)),
      cut(name, NAME_LENGTH),
    );
  }

  private row(element: Element, setting: Setting): void {
    const entry = this.out.add(element, 'row', '', element.ariaSelected === 'true' ? 'row selected' : 'row');
    const first = this.out.nested(() => this.content(element, setting), true);
    const lead = this.out.all[first];
    if (lead?.role === 'text') {
      Object.assign(entry, { name: lead.name, line: `${entry.line} ${lead.line}` });
      this.out.all.splice(first, 1);
    } else if (!lead) this.out.all.pop();
  }

  private picture(element: Element, role: string, setting: Setting): void {
    const name = setting.sight === 'plain' ? nameOf(element, role) : '';
    if (role === 'progressbar' || role === 'meter') {
      const value = element.ariaValueText ?? element.ariaValueNow ?? element.getAttribute('value');
      const max = element.ariaValueMax ?? element.getAttribute('max');
      if (setting.sight === 'plain')
        this.out.add(
          element,
          role,
          name,
          `${titled(role, name)}${value ? ` value=${quote(max ? `${value}/${max}` : value)}` : ''}`,
        );
    } else if (role !== 'img') this.withRef(element, role, name, '', identify(element, role, name));
    else if (name) this.out.add(element, role, name, titled(role, name));
    if (element.localName === 'svg') this.content(element, setting);
  }

  private group(element: Element, role: string, setting: Setting): void {
    const name = nameOf(element, role);
    if (!name && !ALWAYS_SHOWN.has(role)) {
      this.content(element, setting);
      return;
    }
    this.out.add(element, role, name, name ? titled(role, name) : role);
    const first = this.out.nested(() => this.content(element, setting));
    const lead = this.out.all[first];
    if (!lead && !role.includes('dialog')) this.out.all.pop();
    else if (lead?.role === 'text' && lead.name === name && name.length <= NAME_LENGTH) this.out.all.splice(first, 1);
  }
}

export function walk(scope?: Element): Entry[] {
  const root = scope ?? document.documentElement;
  if (!root) return [];
  const walker = new Walk(scope);
  walker.visit(root, {
    block: root,
    style: getComputedStyle(root),
    sight: 'plain',
    visible: true,
    pointer: false,
    inControl: false,
  });
  walker.out.flush();
  return walker.out.all;
}
