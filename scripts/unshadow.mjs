// Rewrites `a.b` as `unshadowed(a).b`, and likewise `'b' in a` and `{ b } = a`, in code that runs beside a web page.
// The page can hide any property of a form, and any element may be a form, so no call site can be left to remember it.
import path from 'node:path';
import { parseAst } from 'vite';

const EXTENSION = path.join(import.meta.dirname, '../extension');
const GUARD_FILE = path.join(EXTENSION, 'page/dom/unshadowed.ts');
const GUARD = '__unshadowed';

/** Methods of the language's own types, which no element has. Leaving them alone saves time and size. */
const PLAIN_METHODS = new Set(
  [Array, String, Map, Set, RegExp, Promise]
    .flatMap(({ prototype }) => Object.getOwnPropertyNames(prototype))
    .filter((name) => !/^(normalize|toString|valueOf)$/.test(name)),
);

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
   * Puts a temporary in place of each object pattern, and adds to `later` the declaration that takes it apart.
   * @param {Node} node @param {string[]} later @returns {string}
   */
  function binding(node, later) {
    if (node.type === 'ObjectPattern') {
      const temporary = `__value${temporaries++}`;
      /** @type {string[]} */
      const inner = [];
      later.push(`${splice(node, (child) => binding(child, inner))} = ${GUARD}(${temporary})`, ...inner);
      return temporary;
    }
    if (!/^(ArrayPattern|AssignmentPattern|RestElement|Property)$/.test(node.type)) return print(node);
    if (node.type === 'AssignmentPattern' && later.length && !/Literal/.test(node.right.type))
      throw new Error(`Move this default into the body, since it follows a pattern: ${splice(node)}`);
    return splice(node, (child) => (child === node.right ? print(child) : binding(child, later)));
  }

  /** @param {Node} node @param {Node} [parent] */
  function member(node, parent) {
    const { object, property, computed } = node;
    const plain = computed
      ? typeof property.value === 'number'
      : property.type === 'PrivateIdentifier' || (parent?.callee === node && PLAIN_METHODS.has(property.name));
    if (plain || !mayBeShadowed(object)) return splice(node);
    // The call ends an optional chain, so it is taken up again.
    const link = isOptionalChain(node) ? '?.' : computed ? '' : '.';
    const text = `${guarded(object)}${link}${computed ? `[${print(property)}]` : property.name}`;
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
