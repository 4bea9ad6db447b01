import type { GuardedFrame } from './frames.ts';

/** A frame or one element of it as Markdown, followed by each readable frame inside. */
export async function markdownOf(frame: GuardedFrame, id?: number): Promise<string> {
  await frame.doc.injectReader(frame.step.deadline);
  const text = await frame.call('markdown', id);
  const inner = await Promise.all(
    (await frame.childFrames(id)).map((owner) =>
      frame.inChild(owner.id, async (child) => (child.readable ? markdownOf(child) : '')),
    ),
  );
  return [text, ...inner].filter(Boolean).join('\n\n');
}
