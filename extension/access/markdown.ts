import { note } from '../../shared/messages/index.ts';
import { editorText } from '../chrome/editor-text.ts';
import type { GuardedFrame } from './frames.ts';
import { noteHiddenText } from './hidden-text.ts';

/** The texts go back into the frame that they came from, and so are masked with the rest of it. */
async function editorTexts(frame: GuardedFrame, scope?: number): Promise<[number, string][]> {
  const { doc, step, tab } = frame;
  const ids = await frame.call('editorsIn', scope);
  if (!ids.length || !doc.world.pageWorld) return [];
  const texts = await tab.page.frames.withObjects(doc.sessionId, (group) =>
    Promise.all(ids.map((id) => editorText(step.deadline, doc, id, group))),
  );
  return ids.flatMap((id, at): [number, string][] => (texts[at] === undefined ? [] : [[id, texts[at]]]));
}

/** A frame or one element of it as Markdown, followed by each readable frame inside. */
export async function markdownOf(frame: GuardedFrame, id?: number, hidden?: boolean): Promise<string> {
  await frame.doc.injectOnce(frame.step.deadline, 'reader');
  const { text, omitted, partial } = await frame.call('markdown', await editorTexts(frame, id), id, hidden);
  if (partial) frame.step.note(note('readInPart'));
  noteHiddenText(frame, omitted);
  const inner = await Promise.all(
    (await frame.childFrames(id)).map((owner) =>
      frame.inChild(owner.id, async (child) => (child.readable ? markdownOf(child, undefined, hidden) : '')),
    ),
  );
  return [text, ...inner].filter(Boolean).join('\n\n');
}
