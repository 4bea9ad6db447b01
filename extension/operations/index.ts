import type { ToolName } from '../../shared/tools/index.ts';
import { batch } from './batch.ts';
import { consoleMessages, evaluate, log, network, pdf, resize } from './debug.ts';
import { dialog } from './dialog.ts';
import { drag } from './drag.ts';
import { fill } from './fill.ts';
import { pressKey, type } from './keys.ts';
import { history, navigate, open } from './navigation.ts';
import type { Operation } from './operation.ts';
import { handToUser, noteLogin } from './person.ts';
import { click, hover } from './pointer.ts';
import { find, read, snapshot } from './reading.ts';
import { screenshot } from './screenshot.ts';
import { scroll } from './scroll.ts';
import { close, tabs } from './tabs.ts';
import { upload } from './upload.ts';
import { wait } from './wait.ts';

export type { Operation };

/** A declared tool without its operation fails the type check. */
export const operations = {
  open,
  navigate,
  history,
  tabs,
  snapshot,
  find,
  read,
  screenshot,
  click,
  hover,
  fill,
  type,
  press_key: pressKey,
  scroll,
  drag,
  dialog,
  upload,
  wait,
  batch,
  hand_to_user: handToUser,
  note_login: noteLogin,
  close,
  evaluate,
  console: consoleMessages,
  network,
  resize,
  pdf,
  log,
} satisfies { [Name in ToolName]: Operation<Name> };
