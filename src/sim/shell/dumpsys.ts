import type { System } from '../system.js';
import type { Process } from '../timeline.js';
import { type Context, fail, succeed } from './command.js';

/** An ActivityRecord drops the package from a class name that starts with it. */
function activityRecord(activity: string): string {
  const [app, name = ''] = activity.split('/');
  return `ActivityRecord{8c1f2d7 u0 ${app}/${name.startsWith(`${app}.`) ? name.slice(app.length) : name} t412}`;
}

const windowNamed = (title: string): string => {
  const hash = [...title].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 0xfffffff, 0);
  return `Window{${hash.toString(16)} u0 ${title}}`;
};

export function focusLines({ android }: System, title: string | undefined, activity: string): string[] {
  const record = activityRecord(activity);
  return [
    `  mCurrentFocus=${title ? windowNamed(title) : 'null'}`,
    `  mFocusedApp=${android >= 11 ? record : `AppWindowToken{2f0a9c4 token=Token{77d1e56 ${record}}}`}`,
  ];
}

function focus(system: System): string[] {
  const { windows, android } = system;
  const systemWindow = android >= 11 ? 'NotificationShade' : 'StatusBar';
  const isCovered = windows.has('shade') || windows.has('lock');
  return focusLines(system, isCovered ? systemWindow : windows.activity, windows.activity);
}

/** The game's window is listed whether or not it is in front. */
function windowList(system: System): string[] {
  const { windows, android } = system;
  const titles = new Set(['NavigationBar', 'StatusBar', windows.activity, windows.base.activity]);
  return [
    'WINDOW MANAGER WINDOWS (dumpsys window windows)',
    ...[...titles].flatMap((title, index) => [
      `  Window #${index} ${windowNamed(title)}:`,
      `    mDisplayId=0 mSession=Session{3b9e8d1 2817:u0a10154} mClient=android.os.BinderProxy@6c2f7a8`,
      `    mHasSurface=${index < 3} isReadyForDisplay()=${index < 3} mWindowRemovalAllowed=false`,
    ]),
    '',
    ...(android <= 9 ? focus(system) : []),
  ];
}

export function displaySection(system: System, logicalId: number, focused: readonly string[]): string[] {
  const { physicalSize, stage, android, quirks } = system;
  const current = `${stage.display.width}x${stage.display.height}`;
  return [
    `  Display: mDisplayId=${logicalId}`,
    `    init=${physicalSize.width}x${physicalSize.height} 420dpi cur=${current} app=${current}`,
    ...(android <= 9 ? [] : focused),
    `    mRotation=${quirks.rotation ?? 0} mDeferredRotationPauseCount=0`,
    '',
  ];
}

function displayList(system: System): string[] {
  return [
    'WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)',
    ...displaySection(system, 0, focus(system)),
  ];
}

function batteryService({ battery, powered }: System): string[] {
  const { batteryPercent, celsius, charging = powered } = battery;
  return [
    'Current Battery Service state:',
    '  AC powered: false',
    `  USB powered: ${charging}`,
    `  status: ${charging ? 2 : 3}`,
    '  present: true',
    `  level: ${Math.round(batteryPercent)}`,
    '  scale: 100',
    `  temperature: ${Math.round(celsius * 10)}`,
  ];
}

function policy({ windows, android }: System): string[] {
  const [on, locked] = [!windows.has('dark'), windows.has('lock')];
  const screenState = android >= 9 ? `SCREEN_STATE_${on ? 'ON' : 'OFF'}` : `${on ? 2 : 0}`;
  return [
    'WINDOW MANAGER POLICY STATE (dumpsys window policy)',
    '    mSafeMode=false mSystemReady=true mSystemBooted=true',
    ...(android <= 9 ? [`    mAwake=${on}`, `    mScreenOnEarly=${on} mScreenOnFully=${on}`] : []),
    ...(android <= 7
      ? [`    mShowingLockscreen=${locked} mShowingDream=false mDreamingLockscreen=false`]
      : []),
    ...(android <= 6
      ? []
      : [
          '    KeyguardServiceDelegate',
          `      showing=${locked}`,
          // Stock Android leaves this one true on an unlocked phone.
          '      showingAndNotOccluded=true',
          '      occluded=false',
          '      secure=true',
          `      screenState=${screenState}`,
          `      interactiveState=${android >= 9 ? `INTERACTIVE_STATE_${on ? 'AWAKE' : 'SLEEP'}` : on ? 2 : 0}`,
          '      KeyguardStateMonitor',
          `        mIsShowing=${locked}`,
        ]),
  ];
}

function power({ windows, powered, staysOn, settings }: System): string[] {
  const on = !windows.has('dark');
  return [
    'POWER MANAGER (dumpsys power)',
    '',
    'Power Manager State:',
    '  mDirty=0x0',
    `  mWakefulness=${on ? 'Awake' : 'Asleep'}`,
    '  mWakefulnessChanging=false',
    `  mIsPowered=${powered}`,
    `  mPlugType=${powered ? 2 : 0}`,
    `  mStayOn=${staysOn}`,
    `  mScreenOffTimeoutSetting=${settings.system.screen_off_timeout}`,
    `  mStayOnWhilePluggedInSetting=${settings.global.stay_on_while_plugged_in}`,
    '',
    `Display Power: state=${on ? 'ON' : 'OFF'}`,
  ];
}

export const panelLine = (physicalId: string, index: number): string =>
  `Display ${physicalId} (HWC display ${index}): port=${index} pnpId=GGL displayName="Panel ${index}"`;

function panelList({ android, physicalDisplayId }: System): string[] {
  // Before Android 10 the option is unknown, and the ordinary dump comes out.
  return android < 10 ? ['Build configuration: [sf] [libui] [libgui]'] : [panelLine(physicalDisplayId, 0)];
}

/** By the arguments that ask for each. */
export const REPORTS: Readonly<Partial<Record<string, (system: System) => string[]>>> = {
  'window windows': windowList,
  'window displays': displayList,
  'window policy': policy,
  power,
  battery: batteryService,
  'SurfaceFlinger --display-id': panelList,
};

export function* dumpsys(args: readonly string[], context: Context): Process<number> {
  // Read before the wait, so that the answer is as stale as it can be.
  const lines = REPORTS[args.join(' ')]?.(context.system);
  yield context.system.costs.dumpsysMs;
  return yield* lines ? succeed(context, lines) : fail(context, `Can't find service: ${args[0]}`, 0);
}
