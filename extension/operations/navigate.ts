import type { SessionOperation } from '../access/operation.ts';

export const navigate: SessionOperation<'navigate'> = {
  onSession: (_, session, { url }) => session.visit(url),
};
