import { Failure } from '../../shared/failure.ts';
import { LIMITS } from '../../shared/limits.ts';
import { note } from '../../shared/messages/index.ts';
import { cut, quote } from '../../shared/text.ts';
import type { ResolvedFile } from '../../shared/wire.ts';
import { requireNotHandedOver } from '../consent/controls.ts';
import { permitUpload } from '../consent/steps.ts';
import type { Doc } from '../tab/doc.ts';
import { inEachDoc, topDoc } from '../tab/documents.ts';
import { click } from '../tab/mouse.ts';
import { settle } from '../tab/settle.ts';
import type { Tab } from '../tab/tab.ts';
import { resolve, shownTarget } from '../tab/targets.ts';
import type { Call } from '../worker/call.ts';
import { askHost, isDaily } from '../worker/link.ts';
import { inTurn } from '../worker/turn.ts';
import { ignore, messageOf } from '../worker/waiting.ts';
import type { TabOperation } from './operation.ts';

const PART_BYTES = 3 * 2 ** 18;

async function filesFrom(call: Call, paths: string[]): Promise<ResolvedFile[]> {
  const roots = call.session.settings.uploadRoots;
  const files = await call.race(askHost({ kind: 'resolve_files', paths, roots }));
  for (const { given, inside, kind, size } of files) {
    const blanks = { path: quote(cut(given, 300)), roots: roots.join(', ') };
    // In a daily browser the person is asked instead. Whether a file out there exists is not for the agent to learn.
    if (!inside && (!isDaily() || kind !== 'file')) throw new Failure('path_not_allowed', 'pathOutside', blanks);
    if (kind !== 'file')
      throw new Failure(
        kind === 'missing' ? 'not_found' : 'invalid_argument',
        kind === 'missing' ? 'fileMissing' : 'fileUnreadable',
        blanks,
      );
    if (size > LIMITS.uploadBytes)
      throw new Failure('too_large', 'fileTooLarge', { path: blanks.path, limit: LIMITS.uploadBytes / 2 ** 20 });
  }
  call.subject = files
    .map(({ name }) => name)
    .join(', ')
    .slice(0, 200);
  return files;
}

function requireRoom(multiple: boolean, files: ResolvedFile[]): void {
  if (!multiple && files.length > 1) throw new Failure('invalid_argument', 'oneFileOnly', { count: files.length });
}

/** Sends the files' bytes into the page. It is slower than giving Chrome their paths, and always allowed. */
async function handOver(call: Call, doc: Doc, files: ResolvedFile[]): Promise<void> {
  for (const [index, { path, size }] of files.entries()) {
    for (let offset = 0; offset < size; offset += PART_BYTES) {
      await doc.ask(
        call,
        'addFilePart',
        index,
        await call.race(askHost({ kind: 'read_file', path, offset, length: PART_BYTES })),
      );
    }
  }
  const taken = await call.apply('yes', () =>
    doc.ask(
      call,
      'giveFiles',
      files.map(({ name, mime }) => ({ name, mime })),
    ),
  );
  if (taken) return;
  call.inDoubt = true;
  call.notes.push(note('dropRefused'));
}

/** Gives files to the input that the page script holds. */
async function fillInput(call: Call, doc: Doc, files: ResolvedFile[]): Promise<void> {
  const before = call.applied;
  await doc.ask(call, 'beginInput');
  try {
    await doc.tab.frames.withObjects(doc.sessionId, async (objectGroup) => {
      const { objectId } = await doc.evaluate(call, 'tabrein.heldReceiver()', { objectGroup });
      await call.apply('yes', () =>
        doc.command(call, 'DOM.setFileInputFiles', { objectId, files: files.map(({ path }) => path) }),
      );
    });
  } catch (error) {
    // The extension's "Allow access to file URLs" is off.
    if (!/Not allowed/.test(messageOf(error))) throw error;
    Object.assign(call, { applied: before, sending: undefined });
    await handOver(call, doc, files);
  }
}

async function answerChooser(call: Call, tab: Tab, files: ResolvedFile[]): Promise<void> {
  const { chooser } = tab;
  if (!chooser) throw new Failure('no_file_chooser', 'noChooser');
  requireRoom(chooser.multiple, files);
  if (!tab.frames.known(chooser.frameId)) await inEachDoc(call, await topDoc(call, tab, 'read'), async () => {});
  const doc = tab.frames.known(chooser.frameId);
  if (!doc || !chooser.backendNodeId) {
    tab.chooser = undefined;
    throw new Failure('no_file_chooser', 'chooserUnusable');
  }
  await permitUpload(call, doc, files);
  tab.touched.add(doc);
  await tab.frames.withObjects(doc.sessionId, async (objectGroup) => {
    const { object } = await doc.command(call, 'DOM.resolveNode', {
      backendNodeId: chooser.backendNodeId,
      executionContextId: doc.world.id,
      objectGroup,
    });
    await doc.command(call, 'Runtime.callFunctionOn', {
      objectId: object.objectId,
      functionDeclaration: 'function () { tabrein.holdReceiver(this) }',
    });
  });
  // The page may open another as soon as it has these.
  tab.chooser = undefined;
  await fillInput(call, doc, files);
}

async function giveTo(call: Call, tab: Tab, target: string | number, files: ResolvedFile[]): Promise<void> {
  const handle = await resolve(call, tab, target, 'act', true);
  const { doc, id } = handle;
  const receiver = await doc.ask(call, 'receiverFor', id);
  if (receiver.kind !== 'trigger') requireRoom(receiver.multiple, files);
  await permitUpload(call, doc, files);
  tab.touched.add(doc);
  tab.chooser = undefined;
  if (receiver.kind !== 'trigger')
    return receiver.kind === 'input' ? fillInput(call, doc, files) : handOver(call, doc, files);
  await click(call, tab, handle, 'partly');
  if (!tab.chooser) await settle(call, tab);
  if (!tab.chooser) throw new Failure('no_file_chooser', 'openedNoChooser', { target: shownTarget(target) });
  // Opening the chooser was only a means, and it stays open if the files are refused.
  call.applied = 'no';
  await answerChooser(call, tab, files);
}

/** A dialog holds the page up, so the files wait for it. */
async function answerChooserLater(call: Call, tab: Tab, files: ResolvedFile[]): Promise<void> {
  const { chooser, dialogs } = tab;
  const doc = tab.frames.known(chooser?.frameId ?? '');
  if (!chooser || !doc) throw new Failure('no_file_chooser', 'noChooser');
  requireRoom(chooser.multiple, files);
  await permitUpload(call, doc, files);
  tab.chooser = undefined;
  const later = call.successor();
  const giving = tab.queue.run(async () => {
    while (dialogs.open) await later.race(dialogs.open.closed);
    tab.chooser = chooser;
    await answerChooser(later, tab, files);
  });
  void giving.catch(ignore).finally(() => later.end());
  call.applied = 'partly';
  call.notes.push(note('filesWait'));
}

export const upload: TabOperation<'upload'> = {
  async withTab(call, tab, { paths, target }) {
    requireNotHandedOver(tab);
    const files = await filesFrom(call, paths);
    if (tab.dialogs.open && tab.chooser && target === undefined) return answerChooserLater(call, tab, files);
    await inTurn(call, tab, 'input', async () => {
      await (target === undefined ? answerChooser(call, tab, files) : giveTo(call, tab, target, files));
      return 'changes';
    });
  },
};
