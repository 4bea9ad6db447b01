// Runs an agent's script in the page's own world.
import type Protocol from 'devtools-protocol';
import { Failure } from '../../shared/failure.ts';
import { LIMITS } from '../../shared/limits.ts';
import { cut } from '../../shared/text.ts';
import type { Call } from '../worker/call.ts';
import type { Doc } from './doc.ts';
import { pageChanged } from './navigations.ts';

/** Calls the script's value if that is a function, and gives what comes of it as JSON. */
const SERIALISE = `async function (value, element) {
  const result = await (typeof value === 'function' ? value.call(element, element) : value);
  const seen = [];
  return JSON.stringify(result, function (key, part) {
    if (typeof part === 'bigint' || typeof part === 'function' || part instanceof Error) return String(part);
    if (typeof part !== 'object' || part === null) return part;
    if (part instanceof Node) return part.cloneNode(false).outerHTML ?? part.textContent;
    while (seen.length && seen.at(-1) !== this) seen.pop();
    if (seen.includes(part)) return '[circular]';
    const plain = part instanceof Map ? Object.fromEntries(part) : part instanceof Set || part instanceof NodeList ? [...part] : part;
    seen.push(plain);
    return plain;
  });
}`;

function thrown({ exception, text }: Protocol.Runtime.ExceptionDetails): Failure {
  return new Failure('script_error', 'scriptError', {
    detail: cut(String(exception?.description?.replace(/\n\s+at .*/gs, '') ?? exception?.value ?? text), 500),
  });
}

const asArgument = ({ objectId, value, unserializableValue }: Protocol.Runtime.RemoteObject) =>
  objectId ? { objectId } : unserializableValue ? { unserializableValue } : { value };

export function runScript(call: Call, doc: Doc, script: string, elementId?: number): Promise<unknown> {
  const { pageWorld } = doc.world;
  if (!pageWorld) throw pageChanged();
  return doc.tab.frames.withObjects(doc.sessionId, async (objectGroup) => {
    const scope = { uniqueContextId: pageWorld.uniqueId, objectGroup };
    let element: Protocol.Runtime.CallArgument = {};
    if (elementId !== undefined) {
      await doc.ask(call, 'label', elementId);
      const { objectId } = await doc.evaluate(call, `tabrein.elementOf(${elementId})`, { objectGroup });
      const { backendNodeId } = (await doc.command(call, 'DOM.describeNode', { objectId })).node;
      element = asArgument(
        (await doc.command(call, 'DOM.resolveNode', { backendNodeId, executionContextId: pageWorld.id, objectGroup }))
          .object,
      );
    }
    const evaluate = (expression: string) =>
      doc.command(call, 'Runtime.evaluate', {
        expression,
        ...scope,
        replMode: true,
        allowUnsafeEvalBlockedByCSP: true,
      });
    const unparsed = ({ exceptionDetails }: Protocol.Runtime.EvaluateResponse) =>
      exceptionDetails?.exception?.className === 'SyntaxError' && !exceptionDetails.stackTrace;
    const reply = await call.apply('yes', async () => {
      const bare = /^\s*(async\s+)?function\s*\(/.test(script) ? `(${script.replace(/;\s*$/, '')}\n)` : script;
      let first = await evaluate(bare);
      // A function's body, with a `return`, is as natural to write as an expression.
      if (unparsed(first) && /Illegal return/.test(first.exceptionDetails?.exception?.description ?? ''))
        first = await evaluate(`async (element) => {${script}\n}`);
      if (first.exceptionDetails) return first;
      return doc.command(call, 'Runtime.callFunctionOn', {
        ...scope,
        functionDeclaration: SERIALISE,
        arguments: [asArgument(first.result), element],
        awaitPromise: true,
        returnByValue: true,
      });
    });
    if (reply.exceptionDetails) {
      call.applied = unparsed(reply) ? 'no' : 'unknown';
      throw thrown(reply.exceptionDetails);
    }
    const json: unknown = reply.result.value;
    if (typeof json === 'string' && json.length > LIMITS.textLength)
      throw new Failure('too_large', 'valueTooLarge', { limit: LIMITS.textLength });
    return typeof json === 'string' ? JSON.parse(json) : undefined;
  });
}
