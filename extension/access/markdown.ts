import type { GuardedFrame } from './frames.ts';
import { noteHiddenText } from './hidden-text.ts';

/** A frame or one element of it as Markdown, followed by each readable frame inside. */
export async function markdownOf(frame: GuardedFrame, id?: number, hidden?: boolean): Promise<string> {
  await frame.doc.injectReader(frame.step.deadline);
  const { text, omitted } = await frame.call('markdown', id, hidden);
  noteHiddenText(frame, omitted);
  const inner = await Promise.all(
    (await frame.childFrames(id)).map((owner) =>
      frame.inChild(owner.id, async (child) => (child.readable ? markdownOf(child, undefined, hidden) : '')),
    ),
  );
  return [text, ...inner].filter(Boolean).join('\n\n');
}
