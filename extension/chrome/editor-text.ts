// Asks an editor or terminal for all its text. Its object is in the page's own world, where the page script is not.
import type { Deadline } from './deadline.ts';
import type { Doc } from './document.ts';
import { runScript } from './script.ts';

/** Monaco and xterm.js leave nothing on their elements, so they are looked for among the page's variables. */
const script = (variables: string[]) => `(element) => {
  const content = element.querySelector('.cm-content');
  const view = (content?.cmTile?.root ?? content?.cmView?.rootView ?? content?.cmView)?.view;
  if (view) return view.state.doc.toString();
  const own = element.CodeMirror ?? element.env?.editor;
  if (own) return own.getValue();
  const attempt = (get) => { try { return get(); } catch {} };
  const globals = [
    ...Object.keys(window).map((name) => Object.getOwnPropertyDescriptor(window, name).value),
    ...[${variables.map((name) => `() => ${name}`).join()}].map(attempt),
  ];
  const find = (fits) => globals.find((one) => attempt(() => fits(one)));
  if (element.matches('.monaco-editor')) {
    const models = attempt(() => monaco.editor.getModels()) ?? [];
    const model = models.find(({ uri }) => String(uri) === element.dataset.uri);
    return (model ?? find((one) => one.getDomNode && one.getModel && one.getDomNode() === element))?.getValue();
  }
  const buffer = find((one) => one.buffer && one.element === element)?.buffer.active;
  if (!buffer) return undefined;
  let text = '';
  for (let at = 0; at < buffer.length; at++) {
    const goesOn = buffer.getLine(at + 1)?.isWrapped;
    text += buffer.getLine(at).translateToString(!goesOn) + (goesOn ? '' : '\\n');
  }
  return text;
}`;

/** Undefined if the page keeps the editor to itself. Neither the caret nor the focus moves. */
export async function editorText(deadline: Deadline, doc: Doc, elementId: number, objectGroup: string) {
  const executionContextId = doc.world.pageWorld?.id;
  const { names } = await doc.command(deadline, 'Runtime.globalLexicalScopeNames', { executionContextId });
  const variables = names.filter((name) => /^[a-z_$][\w$]*$/i.test(name));
  const result = await runScript(deadline, doc, { script: script(variables), elementId, objectGroup });
  const text: unknown = 'json' in result && result.json ? JSON.parse(result.json) : undefined;
  return typeof text === 'string' ? text : undefined;
}
