import type { Tool as McpTool } from '@modelcontextprotocol/server';
import type { Tool } from '../../shared/tools/declare.ts';
import { plainSchemaOf } from '../../shared/tools/plain-schema.ts';
import { mcpName, type Toolset, toolsets } from '../../shared/tools/toolsets.ts';

/** MCP takes a tool to be destructive and open-world unless it says otherwise. */
const ANNOTATIONS = {
  reads: { readOnlyHint: true },
  browses: { readOnlyHint: false, destructiveHint: false },
  acts: { readOnlyHint: false },
  manages: { readOnlyHint: false },
} satisfies Record<Tool['effect'], McpTool['annotations']>;

export function toolList(chosen: Toolset[]): McpTool[] {
  return [...new Set(chosen)]
    .flatMap((toolset) => Object.entries<Tool>(toolsets[toolset]))
    .map(([name, tool]) => ({
      name: mcpName(name),
      description: tool.description,
      inputSchema: plainSchemaOf(tool),
      annotations: ANNOTATIONS[tool.effect],
    }));
}
