// MCP clients start a server with only a handful of their own variables. A browser needs some of the others.
import fs from 'node:fs';
import os from 'node:os';

type Variables = Record<string, string | undefined>;

/** What a window needs on Linux. Nothing else is taken from the client. */
const DESKTOP = [
  'DISPLAY',
  'WAYLAND_DISPLAY',
  'XAUTHORITY',
  'XDG_RUNTIME_DIR',
  'XDG_SESSION_TYPE',
  'XDG_CURRENT_DESKTOP',
  'DBUS_SESSION_BUS_ADDRESS',
];

const hasDisplay = ({ DISPLAY, WAYLAND_DISPLAY }: Variables) => Boolean(DISPLAY || WAYLAND_DISPLAY);

/** The client's desktop. A display that merely exists may be someone else's, or far from a user of SSH. */
function desktopOf(pid: string): Variables {
  const read = (file: string) => fs.readFileSync(`/proc/${pid}/${file}`, 'utf8');
  try {
    const pairs = read('environ')
      .split('\0')
      .map((pair) => pair.split(/=(.*)/s, 2));
    const desktop: Variables = Object.fromEntries(pairs.filter(([name = '']) => DESKTOP.includes(name)));
    if (hasDisplay(desktop)) return desktop;
    // npx, a shell or a version manager may stand between the client and the server.
    const isWrapper = /tabrein.*[\0 ]mcp\b/s.test(read('cmdline'));
    return isWrapper ? desktopOf(/^PPid:\s*(\d+)/m.exec(read('status'))?.[1] ?? '0') : {};
  } catch {
    return {};
  }
}

/** Chrome starts the host through `COMSPEC`, and browsers are looked for in the folders. */
function windowsDefaults(env: Variables, home: string): Variables {
  const root = env.SYSTEMROOT ?? env.WINDIR ?? `${env.SYSTEMDRIVE ?? 'C:'}\\Windows`;
  const drive = root.slice(0, 2);
  const programs = env.PROGRAMFILES ?? `${drive}\\Program Files`;
  return {
    SYSTEMROOT: root,
    SYSTEMDRIVE: drive,
    WINDIR: root,
    COMSPEC: `${root}\\System32\\cmd.exe`,
    PATHEXT: '.COM;.EXE;.BAT;.CMD',
    PROGRAMFILES: programs,
    'PROGRAMFILES(X86)': programs.replace(/( \(x86\))?$/, ' (x86)'),
    PROGRAMDATA: `${drive}\\ProgramData`,
    APPDATA: `${home}\\AppData\\Roaming`,
    LOCALAPPDATA: `${home}\\AppData\\Local`,
  };
}

/** Adds what is missing to `env`. An empty `DISPLAY` is a choice, and stands. */
export function restoreEnvironment(
  env: Variables = process.env,
  { platform = process.platform, home = os.homedir(), parent = process.ppid } = {},
): void {
  const found =
    platform === 'win32'
      ? windowsDefaults(env, home)
      : platform === 'linux' && env.DISPLAY === undefined && !hasDisplay(env)
        ? desktopOf(String(parent))
        : {};
  for (const [name, value] of Object.entries(found)) env[name] ??= value;
}
