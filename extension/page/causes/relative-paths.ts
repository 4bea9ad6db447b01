// A file made by script has no `webkitRelativePath`, and one that our world gave it would not show in the page's.
import { RELATIVE_PATHS_EVENT } from './channel.ts';

export function listenForRelativePaths(): void {
  addEventListener(RELATIVE_PATHS_EVENT, (event) => {
    const { dataTransfer } = event as DragEvent;
    if (!dataTransfer) return;
    const paths: string[] = JSON.parse(dataTransfer.getData('text/plain'));
    for (const [at, file] of [...dataTransfer.files].entries())
      Object.defineProperty(file, 'webkitRelativePath', { value: paths[at] });
  });
}
