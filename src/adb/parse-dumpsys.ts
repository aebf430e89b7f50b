import type { Activity, Foreground, Health } from '../device/device.js';
import { SDK } from './phone-facts.js';

export function activityIn(text: string): Activity | undefined {
  const match = /([A-Za-z][\w.]*)\/([\w.$]+)/.exec(text);
  if (!match) return undefined;
  const [, packageName, name] = match;
  return { package: packageName, name: name.startsWith('.') ? packageName + name : name };
}

function valuesOf(field: string, output: string): string[] {
  return Array.from(output.matchAll(new RegExp(`\\b${field}=(.*)`, 'g')), (match) => match[1].trim()).filter(
    (value) => value !== 'null',
  );
}

function activitiesIn(values: readonly string[]): Activity[] {
  return values.flatMap((value) => activityIn(value) ?? []);
}

export interface DisplayFocus {
  readonly logicalId: number;
  readonly foreground: Foreground;
  /** One of its windows would get the keys. An app can be in front on a display that has no such window. */
  readonly focused: boolean;
  /** As reported, which changes when a phone is folded. */
  readonly size?: string;
}

function foregroundIn(section: string, sdk: number): Foreground {
  const windows = valuesOf('mCurrentFocus', section);
  const focused = activitiesIn(windows);
  if (focused.length > 0) return { activities: focused };
  const activities = activitiesIn(valuesOf('mFocusedApp', section));
  if (windows.length === 0) return { activities };
  // Before Android 11 the shade is the status bar's own window, grown to fill the screen. MIUI has a second shade.
  const shade = sdk < SDK.android11 ? /StatusBar|control_?center/i : /NotificationShade|control_?center/i;
  return { activities, coveredBy: windows.some((name) => shade.test(name)) ? 'shade' : 'other' };
}

/** Up to Android 9 there is one focus for all displays, and the list of windows says where that window is. */
function displayOfFocusedWindow(output: string): number {
  const window = /\bmCurrentFocus=Window\{(\w+) /.exec(output)?.[1];
  const entry =
    window && new RegExp(`Window #\\d+ Window\\{${window} .*\\n\\s*mDisplayId=(\\d+)`).exec(output);
  return entry ? Number(entry[1]) : 0;
}

/** From `dumpsys window windows` or `dumpsys window displays`. There is always at least one. */
export function parseFocus(output: string, sdk: number): DisplayFocus[] {
  const [before, ...parts] = output.split(/^\s*Display: mDisplayId=(?=\d)/m);
  const headed = parts.map((part) => ({ logicalId: Number.parseInt(part, 10), section: part }));
  const sections = parts.some((part) => /mCurrentFocus|mFocusedApp/.test(part))
    ? headed
    : [{ logicalId: displayOfFocusedWindow(before), section: before }];
  return sections.map(({ logicalId, section }) => ({
    logicalId,
    foreground: foregroundIn(section, sdk),
    focused: valuesOf('mCurrentFocus', section).length > 0,
    size: /\binit=(\d+x\d+)/.exec(section)?.[1],
  }));
}

/** From `dumpsys window policy` or `dumpsys power`. */
export function parseAwake(output: string): boolean | undefined {
  const state = /\b(?:mWakefulness|screenState|mScreenOnFully)=(\w+)/.exec(output)?.[1] ?? '';
  if (/^(Awake|SCREEN_STATE_ON|true)$/.test(state)) return true;
  return /^(Asleep|Dozing|Dreaming|SCREEN_STATE_\w*OFF|false)$/.test(state) ? false : undefined;
}

/** From `dumpsys window policy`. Unlike its screen state, this is false under an always-on clock or a screen saver. */
export function parseInteractive(output: string): boolean | undefined {
  const state = /\b(?:interactiveState=INTERACTIVE_STATE_|mAwake=)(\w+)/.exec(output)?.[1];
  if (state === undefined) return undefined;
  const dreaming = /(?:^\s*dreaming|\bmShowingDream)=true/m.test(output);
  return /^(AWAKE|true)$/.test(state) && !dreaming && parseAwake(output) !== false;
}

/** From `dumpsys window policy`. */
export function parseLocked(output: string): boolean | undefined {
  const flags = Array.from(output.matchAll(/(?:^\s*showing|\bmShowingLockscreen)=(true|false)/gm));
  return flags.length === 0 ? undefined : flags.some((flag) => flag[1] === 'true');
}

/** From `dumpsys SurfaceFlinger --display-id`, the built-in one first. Ids exceed 2^53, so they stay strings. */
export function parseDisplayIds(output: string): string[] {
  return Array.from(output.matchAll(/^Display (\d+) \(HWC display (\d+)/gm))
    .sort((a, b) => Number(a[2]) - Number(b[2]))
    .map((match) => match[1]);
}

/** From `dumpsys display`: the physical id of each logical display that has one. */
export function parsePhysicalIds(output: string): Map<number, string> {
  const localId = (line: string): string | undefined => /uniqueId[= ]"local:(\d+)"/.exec(line)?.[1];
  const devices = Array.from(output.matchAll(/DisplayDeviceInfo\{"([^"]*)":.*/g));
  const ids = new Map<number, string>();
  let heading: string | undefined;
  for (const [line, section, name] of output.matchAll(
    /^\s*mDisplayId=(\d+)|mBaseDisplayInfo=DisplayInfo\{"([^"]*)".*/gm,
  )) {
    heading = section ?? heading;
    if (name === undefined) continue;
    const logicalId = /\bdisplayId (\d+)/.exec(line)?.[1] ?? heading;
    // Both panels of a foldable are called "Built-in Screen", so a name counts only where it is one device's.
    const namesakes = devices.filter((device) => device[1] === name);
    const physicalId = localId(line.includes('uniqueId') || namesakes.length !== 1 ? line : namesakes[0][0]);
    if (logicalId && physicalId) ids.set(Number(logicalId), physicalId);
  }
  return ids;
}

/** From `dumpsys battery`. */
export function parseHealth(output: string): Health {
  // Emulators and TV boxes have no battery, and make its figures up.
  if (/^\s*present: false/m.test(output)) return {};
  const figure = (name: string): number | undefined => {
    const value = new RegExp(`^\\s*${name}: (-?\\d+)\\s*$`, 'm').exec(output)?.[1];
    return value === undefined ? undefined : Number(value);
  };
  const [level, scale, status, tenths] = ['level', 'scale', 'status', 'temperature'].map(figure);
  const sources = Array.from(output.matchAll(/^\s*\w+ powered: (true|false)/gm), (match) => match[1]);
  const powered = sources.length > 0 ? sources.includes('true') : undefined;
  return {
    batteryPercent: level === undefined ? undefined : Math.round((level * 100) / (scale || 100)),
    // BatteryManager's statuses: 1 unknown, 2 charging, 3 discharging, 4 not charging, 5 full.
    charging: status === undefined || status === 1 ? powered : status === 2 || status === 5,
    celsius: tenths === undefined ? undefined : tenths / 10,
  };
}
