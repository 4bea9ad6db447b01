export const en = {
  problems: {
    internal: ['Tabrein failed: {detail}', 'Take a snapshot to see where the page stands, then try again.'],
    badArguments: ['{tool}: {problem}.', 'Its arguments are {names}.'],
    argumentTooLarge: ['{tool}: {problem}.', 'Split the work into smaller calls.'],
  },
  notes: { andMore: 'and {count} more' },
} as const;
