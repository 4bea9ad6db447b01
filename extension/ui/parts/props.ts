import type { PanelCommand, PanelState } from '../../../shared/panel.ts';

export type Send = (command: PanelCommand) => void;

export interface PanelProps {
  state: PanelState;
  send: Send;
}
