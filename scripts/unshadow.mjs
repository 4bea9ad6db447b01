// Rewrites `a.b` as `unshadowed(a).b`, and likewise `'b' in a` and `{ b } = a`, in code that runs beside a web page.
// The page can hide any property of a form, and any element may be a form, so no call site can be left to remember it.
import path from 'node:path';
import { parseAst } from 'vite';
import { FORM_PROPERTIES } from './form-properties.mjs';

const EXTENSION = path.join(import.meta.dirname, '../extension');
const GUARD_FILE = path.join(EXTENSION, 'page/dom/unshadowed.ts');
const GUARD = '__unshadowed';

/** @typedef {Record<string, any>} Node an ESTree node of any kind */

/** @type {(node: Node) => Node[]} */
const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === 'string')
    .sort((a, b) => a.start - b.start || b.end - a.end);

/** Whether this may be an element or the window. A name with a capital is a class or a constant. @param {Node} node */
const mayBeShadowed = ({ type, name }) =>
  !/^(ThisExpression|Super|MetaProperty|Literal|ArrayExpression)$/.test(type) && !/^[A-Z]/.test(name ?? '');

/** @type {(node: Node) => boolean} */
const isOptionalChain = (node) =>
  /^(Member|Call)Expression$/.test(node.type) && (node.optional || isOptionalChain(node.object ?? node.callee));

/** @param {string} code JavaScript, without types @returns {string} code that expects `__unshadowed` in its scope */
export function guardAccesses(code) {
  let temporaries = 0;
  // Guarding every name, and not only an element's, made reading a page a fifth slower. `'name' in a` adds one to its type.
  const tested = new Set(code.match(/(?<=["'])\w+(?=["'] in )/g));
  /** @param {string} name */
  const isGuarded = (name) => FORM_PROPERTIES.has(name) || tested.has(name);
  /** @param {Node} node */
  const guarded = (node) => `${GUARD}((${print(node)}))`;

  /** The node's source, with its children replaced. @param {Node} node @param {(child: Node) => string} printChild */
  function splice(node, printChild = (child) => print(child, node)) {
    let [text, at] = ['', node.start];
    for (const child of childrenOf(node)) {
      // The key and the value of `{ a }` are the same text.
      if (child.start < at) continue;
      text += code.slice(at, child.start) + printChild(child);
      at = child.end;
    }
    return text + code.slice(at, node.end);
  }

  /**
   * Puts a temporary in place of each pattern that needs the guard, and adds to `later` the declaration that takes it apart.
   * @param {Node} node @param {string[]} later @returns {string}
   */
  function binding(node, later) {
    if (
      node.type === 'ObjectPattern' &&
      [...node.properties].some(({ key, computed }) => computed || isGuarded(key?.name))
    ) {
      const temporary = `__value${temporaries++}`;
      /** @type {string[]} */
      const inner = [];
      later.push(`${splice(node, (child) => binding(child, inner))} = ${GUARD}(${temporary})`, ...inner);
      return temporary;
    }
    if (!/^(ObjectPattern|ArrayPattern|AssignmentPattern|RestElement|Property)$/.test(node.type)) return print(node);
    if (node.type === 'AssignmentPattern' && later.length && !/Literal/.test(node.right.type))
      throw new Error(`Move this default into the body, since it follows a pattern: ${splice(node)}`);
    return splice(node, (child) => (child === node.right ? print(child) : binding(child, later)));
  }

  /** @param {Node} node @param {Node} [parent] */
  function member(node, parent) {
    const { object, property, computed } = node;
    const isWindow = /^(globalThis|window)$/.test(object.name);
    const hideable = computed
      ? typeof property.value !== 'number'
      : property.type === 'Identifier' && (isWindow || isGuarded(property.name));
    if (!hideable || !mayBeShadowed(object)) return splice(node);
    // The call ends an optional chain, so it is taken up again.
    const link = isOptionalChain(node) ? '?.' : computed ? '' : '.';
    // An index is tested in place, since a loop over a file's bytes cannot afford a call for each.
    const isIndexing = computed && object.type === 'Identifier' && property.type === 'Identifier';
    const source = isIndexing
      ? `(typeof ${property.name} === 'number' ? ${object.name} : ${guarded(object)})`
      : guarded(object);
    const text = `${source}${link}${computed ? `[${print(property)}]` : property.name}`;
    return parent?.type === 'NewExpression' ? `(${text})` : text;
  }

  /** @param {Node} node @param {string[]} later */
  function withParameters(node, later) {
    const params = [...node.params].map((param) => binding(param, later));
    if (!later.length) return splice(node);
    const body = `{ let ${later}; ${node.expression ? `return (${print(node.body)});` : print(node.body)} }`;
    if (node.type === 'ArrowFunctionExpression') return `${node.async ? 'async ' : ''}(${params}) => ${body}`;
    return splice(node, (child) => (child === node.body ? body : (params[node.params.indexOf(child)] ?? print(child))));
  }

  /** @param {Node} node @param {Node} [parent] @returns {string} */
  function print(node, parent) {
    /** @type {string[]} */
    const later = [];
    switch (node.type) {
      case 'MemberExpression':
        return member(node, parent);
      case 'BinaryExpression':
      case 'AssignmentExpression':
        if (node.operator !== 'in' && node.left.type !== 'ObjectPattern') return splice(node);
        return splice(node, (child) => (child === node.right ? guarded(child) : print(child)));
      case 'VariableDeclarator':
        if (!node.init) return splice(node);
        return [splice(node, (child) => (child === node.id ? binding(child, later) : print(child))), ...later].join();
      case 'ForOfStatement': {
        const id = node.left.declarations?.[0].id;
        const left = id ? `${node.left.kind} ${binding(id, later)}` : print(node.left);
        const body = later.length ? `{ let ${later}; ${print(node.body)} }` : print(node.body);
        return `for ${node.await ? 'await ' : ''}(${left} of (${print(node.right)})) ${body}`;
      }
      default:
        return node.params ? withParameters(node, later) : splice(node);
    }
  }

  return print(parseAst(code));
}

/** @type {import('vite').Plugin} */
export const unshadow = {
  name: 'unshadow',
  enforce: 'post',
  transform(code, id) {
    const file = path.normalize(id);
    if (!file.startsWith(EXTENSION) || !file.endsWith('.ts') || file === GUARD_FILE) return undefined;
    return `import { unshadowed as ${GUARD} } from ${JSON.stringify(GUARD_FILE)};\n${guardAccesses(code)}`;
  },
};
