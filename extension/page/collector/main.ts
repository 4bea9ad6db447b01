// The collector, which reads tables and lists. Only `extract` needs it, and has it put in after the page script.
import { collectorCalls } from './calls.ts';

Object.assign(globalThis.tabrein.calls, collectorCalls);
