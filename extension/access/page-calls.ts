import type { PageCallName } from '../chrome/document.ts';

/**
 * What each call into the page script does, and so which grant it takes. A call that is not here fails the type check.
 * - `reads`: tells of the page.
 * - `browses`: scrolls, or readies the page for the pointer or a key. A grant to read allows it.
 * - `acts`: moves the focus, or changes a value.
 * - `tidies`: tells the agent nothing, and has to work in any frame.
 */
export const PAGE_CALL_EFFECTS = {
  outline: 'reads',
  locate: 'reads',
  locateScope: 'reads',
  sighting: 'reads',
  candidatesFor: 'reads',
  framesIn: 'reads',
  searchWords: 'reads',
  searchTarget: 'reads',
  showsText: 'reads',
  takeAnnouncements: 'reads',
  viewport: 'reads',
  childFrames: 'reads',
  legibleSecrets: 'reads',
  marks: 'reads',
  boxesThrough: 'reads',
  placeInList: 'reads',
  readBack: 'reads',
  unsent: 'reads',
  focusState: 'reads',
  ignoredKeys: 'reads',
  sliderPosition: 'reads',
  dropRefused: 'reads',
  shiftOf: 'reads',
  changeOfLooks: 'reads',
  formValues: 'reads',
  pageAmounts: 'reads',
  found: 'reads',
  takePicked: 'reads',
  shows: 'reads',
  label: 'reads',
  markdown: 'reads',
  editorsIn: 'reads',
  linkedFile: 'reads',
  boxInView: 'reads',
  aim: 'browses',
  aimAtPoint: 'browses',
  focused: 'browses',
  scrollBox: 'browses',
  reveal: 'browses',
  focusOn: 'acts',
  focusBody: 'acts',
  prepare: 'acts',
  fillRun: 'acts',
  setPicked: 'acts',
  reselect: 'acts',
  textToEdit: 'acts',
  selectPart: 'acts',
  dropdownState: 'acts',
  dropdownHad: 'acts',
  dropdownHasTag: 'acts',
  findOption: 'acts',
  noteOption: 'acts',
  noteTicks: 'acts',
  leaveDropdown: 'acts',
  unwantedOption: 'acts',
  pasteText: 'acts',
  submitter: 'acts',
  receiverFor: 'acts',
  addFilePart: 'acts',
  giveFiles: 'acts',
  filesReceived: 'tidies',
  paneOverflow: 'reads',
  saveScrolling: 'tidies',
  restoreScrolling: 'tidies',
  beginInput: 'acts',
  through: 'tidies',
  settle: 'tidies',
  endInput: 'tidies',
  endAction: 'tidies',
  hasGrown: 'tidies',
  nextFrame: 'tidies',
  learnSecrets: 'tidies',
  conceal: 'tidies',
  pickTrail: 'tidies',
  pointAt: 'tidies',
} as const satisfies Record<PageCallName, 'reads' | 'browses' | 'acts' | 'tidies'>;

type Effects = typeof PAGE_CALL_EFFECTS;

/** The calls that an operation may make itself. The rest go with input, and so through the mouse, keyboard or fields. */
export type OpenPageCall = {
  [Name in PageCallName]: Effects[Name] extends 'reads' | 'browses' ? Name : never;
}[PageCallName];
