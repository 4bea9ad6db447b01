// Every amount of money in this document, and the total to pay. It reads all text, so it is only for approvals.
import { joinAmount, namesCurrency } from '../../../shared/amounts.ts';
import { normalized, squeeze } from '../../../shared/text.ts';
import { type Cell, type PageAmounts, readAmounts } from '../../../shared/totals.ts';
import { styleOf } from '../dom/style.ts';
import { isElement, isNeverShown, isText } from '../dom/tree.ts';
import { descend } from '../model/descend.ts';
import { elementOnce } from '../model/identity.ts';
import { nameOf } from '../model/names.ts';
import { isSecret } from '../model/secrets.ts';
import { shortened } from '../model/shown-text.ts';
import { dialogOf } from './forms.ts';

const PRICE_MARKUP = /price|amount|total|money|currency/i;
const TIMER_MARKUP = /timer|countdown|clock/i;
const PARTS_OF_AN_AMOUNT = 12;

type Context = Omit<Cell, 'text' | 'box'>;

/** A table may name the currency once, at the head of a column. */
function isInMoneyColumn(cell: HTMLTableCellElement): boolean {
  const header = cell.closest('table')?.rows[0]?.cells[cell.cellIndex];
  const words = header && header !== cell ? header.textContent : '';
  return words.length < 60 && (PRICE_MARKUP.test(words) || namesCurrency(words));
}

const isColumnHeader = (element: Element) =>
  element.localName === 'th' &&
  (element.closest('thead') !== null ||
    (element.previousElementSibling ?? element.nextElementSibling)?.localName === 'th') &&
  !/\d/.test(element.parentElement?.textContent ?? '');

function boxAround(first: Node, last: Node): DOMRect {
  if (isElement(first)) return first.getBoundingClientRect();
  const range = new Range();
  range.selectNode(first);
  if (last.getRootNode() === first.getRootNode()) range.setEndAfter(last);
  return range.getBoundingClientRect();
}

/** Gathers text into cells, as the page's boxes divide it. */
class CellReader {
  readonly cells: Cell[] = [];
  #open?: { text: string; first: Node; last: Node; context: Context };

  constructor(
    private readonly control?: Element,
    private readonly dialog?: Element,
  ) {}

  #add(text: string, node: Node, context: Context): void {
    if (!this.#open && !text.trim()) return;
    this.#open ??= { text: '', first: node, last: node, context };
    this.#open.text += text;
    this.#open.last = node;
  }

  #endCell(): void {
    if (!this.#open) return;
    const { text, first, last, context } = this.#open;
    const box = () => boxAround(first.parentNode ? first : document.documentElement, last.parentNode ? last : first);
    this.cells.push({ ...context, text: squeeze(normalized(text, 'NFKC').replace(/\p{Cf}/gu, '')), box });
    this.#open = undefined;
  }

  #joinAmountFrom(start: number): void {
    const count = this.cells.length - start;
    if (count < 2 || count > PARTS_OF_AN_AMOUNT) return;
    const parts = this.cells.slice(start);
    const text = parts.every(({ hidden }) => hidden === parts[0]?.hidden) && joinAmount(parts.map((part) => part.text));
    if (text) this.cells.splice(start, count, { ...parts[0], text });
  }

  read(element: Element, outer: Context): void {
    if (isNeverShown(element)) return;
    const tag = element.localName;
    // What is not displayed has no style worked out, and asking for it is slow.
    const {
      display = 'inline',
      visibility,
      textDecorationLine,
      opacity,
    } = outer.hidden
      ? ({ display: /^(span|b|i|em|strong|bdi|sup|small)$/.test(tag) ? 'inline' : 'block' } as CSSStyleDeclaration)
      : styleOf(element);
    const markup = `${element.getAttribute('class')} ${element.id} ${element.getAttribute('itemprop')}`;
    const hidden =
      outer.hidden ||
      display === 'none' ||
      visibility !== 'visible' ||
      opacity === '0' ||
      textDecorationLine.includes('line-through') ||
      tag === 'select' ||
      (tag === 'details' && !element.hasAttribute('open'));
    const context: Context = {
      hidden,
      isPrice:
        !TIMER_MARKUP.test(markup) &&
        (PRICE_MARKUP.test(markup) ||
          (display === 'inline' && outer.isPrice) ||
          (tag === 'td' && isInMoneyColumn(element as HTMLTableCellElement))),
      isColumnHeader: outer.isColumnHeader || isColumnHeader(element),
      within: element === this.control ? 'control' : element === this.dialog ? 'dialog' : outer.within,
    };
    const isBox =
      !/^(inline|contents)$/.test(display) ||
      tag === 'br' ||
      hidden !== Boolean(outer.hidden) ||
      element === this.control;
    if (isBox) this.#endCell();
    const start = this.cells.length;
    // Cents are often raised, with no point before them.
    if (tag === 'sup' && /\d$/.test(this.#open?.text ?? '') && /^\d\d$/.test(element.textContent))
      this.#add('.', element, context);
    if (tag === 'input') this.#readField(element as HTMLInputElement, context);
    else
      descend(element, (child) => {
        if (isText(child)) this.#add(child.data, child, context);
        else if (isElement(child)) this.read(child, context);
      });
    if (isBox) this.#endCell();
    this.#joinAmountFrom(start);
  }

  #readField(field: HTMLInputElement, context: Context): void {
    if (/^(text|number|submit|button)$/.test(field.type) && field.value && !isSecret(field, nameOf(field)))
      this.#add(field.value, field, context);
  }
}

/** `id` is the control that the step works, if it is in this document. */
export function pageAmounts(id?: number): PageAmounts {
  const control = id === undefined ? undefined : elementOnce(id);
  const reader = new CellReader(control, control && dialogOf(control));
  if (document.documentElement) reader.read(document.documentElement, {});
  const { amounts, total } = readAmounts(reader.cells);
  return {
    amounts,
    total: total && { ...total, label: shortened(total.label, 80), amount: shortened(total.amount, 80) },
  };
}
