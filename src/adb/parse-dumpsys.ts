import type { Activity, Foreground } from '../device/device.js';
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

/** From `dumpsys window windows` or `dumpsys window displays`. */
export function parseForeground(output: string, sdk: number): Foreground {
  const windows = valuesOf('mCurrentFocus', output);
  const focused = activitiesIn(windows);
  if (focused.length > 0) return { activities: focused };
  const activities = activitiesIn(valuesOf('mFocusedApp', output));
  if (windows.length === 0) return { activities };
  // Before Android 11 the shade is the status bar's own window, grown to fill the screen.
  const shade = sdk < SDK.android11 ? /StatusBar/ : /NotificationShade/;
  return {
    activities,
    coveredBy: windows.some((name) => shade.test(name)) ? 'shade' : 'other',
  };
}

/** From `dumpsys window policy` or `dumpsys power`. */
export function parseAwake(output: string): boolean | undefined {
  const state = /\b(?:mWakefulness|screenState|mScreenOnFully)=(\w+)/.exec(output)?.[1] ?? '';
  if (/^(Awake|SCREEN_STATE_ON|true)$/.test(state)) return true;
  return /^(Asleep|Dozing|Dreaming|SCREEN_STATE_\w*OFF|false)$/.test(state) ? false : undefined;
}

/** From `dumpsys window policy`. */
export function parseLocked(output: string): boolean | undefined {
  const flags = Array.from(output.matchAll(/(?:^\s*showing|\bmShowingLockscreen)=(true|false)/gm));
  return flags.length === 0 ? undefined : flags.some((flag) => flag[1] === 'true');
}

/** From `dumpsys SurfaceFlinger --display-id`. Ids exceed 2^53, so they stay strings. */
export function parseDisplayIds(output: string): string[] {
  return Array.from(output.matchAll(/^Display (\d+) \(HWC display/gm), (match) => match[1]);
}
