import { displaysOf, type SimulatedDisplay } from '../screen/displays.js';
import type { System } from '../system.js';
import type { Process } from '../timeline.js';
import { type Context, fail, succeed } from './command.js';

/** An ActivityRecord drops the package from a class name that starts with it. */
function activityRecord(activity: string): string {
  const [app, name = ''] = activity.split('/');
  return `ActivityRecord{8c1f2d7 u0 ${app}/${name.startsWith(`${app}.`) ? name.slice(app.length) : name} t412}`;
}

function focusedTitle({ windows, android, quirks }: System): string {
  if (quirks.miui && windows.has('shade') && !windows.has('lock')) return 'control_center';
  const systemWindow = android >= 11 ? 'NotificationShade' : 'StatusBar';
  return windows.has('shade') || windows.has('lock') ? systemWindow : windows.activity;
}

const windowNamed = (title: string): string => {
  const hash = [...title].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 0xfffffff, 0);
  return `Window{${hash.toString(16)} u0 ${title}}`;
};

function focusLines(system: System, other?: SimulatedDisplay['other']): string[] {
  const { windows, android, quirks } = system;
  const title = other
    ? other.focused && other.activity
    : quirks.dumpsys !== 'null-focus' && focusedTitle(system);
  const record = activityRecord(other?.activity ?? windows.activity);
  return [
    `  mCurrentFocus=${title ? windowNamed(title) : 'null'}`,
    `  mFocusedApp=${android >= 11 ? record : `AppWindowToken{2f0a9c4 token=Token{77d1e56 ${record}}}`}`,
  ];
}

/** The game's window is listed whether or not it is in front. */
function windowList(system: System): string[] {
  const { windows, android } = system;
  const titles = new Set(['NavigationBar', 'StatusBar', windows.activity, windows.base.activity]);
  const logicalId = displaysOf(system).find(({ other }) => !other)?.logicalId;
  return [
    'WINDOW MANAGER WINDOWS (dumpsys window windows)',
    ...[...titles].flatMap((title, index) => [
      `  Window #${index} ${windowNamed(title)}:`,
      `    mDisplayId=${logicalId} mSession=Session{3b9e8d1 2817:u0a10154} mClient=android.os.BinderProxy@6c2f7a8`,
      `    mHasSurface=${index < 3} isReadyForDisplay()=${index < 3} mWindowRemovalAllowed=false`,
    ]),
    '',
    ...(android <= 9 ? focusLines(system) : []),
  ];
}

const logicalDisplays = (system: System): SimulatedDisplay[] =>
  displaysOf(system).filter(({ logicalId }) => logicalId !== undefined);

function displayList(system: System): string[] {
  const { physicalSize, stage, android, quirks } = system;
  const current = `${stage.display.width}x${stage.display.height}`;
  return [
    'WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)',
    ...logicalDisplays(system).flatMap(({ logicalId, other }) => [
      `  Display: mDisplayId=${logicalId}`,
      `    init=${physicalSize.width}x${physicalSize.height} 420dpi cur=${current} app=${current}`,
      ...(android <= 9 ? [] : focusLines(system, other)),
      `    mRotation=${quirks.rotation ?? 0} mDeferredRotationPauseCount=0`,
      '',
    ]),
  ];
}

function displayManager(system: System): string[] {
  const uniqueId = ({ physicalId }: SimulatedDisplay): string =>
    physicalId ? `"local:${physicalId}"` : '"virtual:com.android.shell,2000,mirror,0"';
  const logical = logicalDisplays(system);
  return [
    `Display Devices: size=${displaysOf(system).length}`,
    ...displaysOf(system).map((one) => `  DisplayDeviceInfo{"Built-in Screen": uniqueId=${uniqueId(one)}}`),
    `Logical Displays: size=${logical.length}`,
    ...logical.flatMap((one) => [
      `  Display ${one.logicalId}:`,
      `    mDisplayId=${one.logicalId}`,
      `    mBaseDisplayInfo=DisplayInfo{"Built-in Screen", displayId ${one.logicalId}, uniqueId ${uniqueId(one)}}`,
    ]),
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

function windowManager(system: System, section: string | undefined): string[] {
  const sections = Object.entries({ policy, displays: displayList, windows: windowList });
  const chosen = sections.filter(([name]) => section === undefined || name === section);
  if (chosen.length === 0) return [`Bad window command, or no windows match: ${section}`, 'Use -h for help.'];
  return chosen.flatMap(([, report]) => report(system));
}

function surfaceFlinger(system: System, option: string | undefined): string[] {
  // Before Android 10 the option is unknown, and the ordinary dump comes out.
  if (option !== '--display-id' || system.android < 10) {
    return ['Build configuration: [sf] [libui] [libgui]', `Displays (${displaysOf(system).length} entries)`];
  }
  return displaysOf(system)
    .filter(({ physicalId }) => physicalId)
    .map(
      ({ physicalId }, index) =>
        `Display ${physicalId} (HWC display ${index}): port=${index} pnpId=GGL displayName="Panel ${index}"`,
    );
}

function report(system: System, service: string, section: string | undefined): string[] | undefined {
  if (service === 'window') return windowManager(system, section);
  if (service === 'power') return power(system);
  if (service === 'display') return displayManager(system);
  if (service === 'battery') return batteryService(system);
  return service === 'SurfaceFlinger' ? surfaceFlinger(system, section) : undefined;
}

const KNOWN_LINES = /Focus|Resumed|Wakefulness|Awake|screenState|ScreenOn|showing|Display Power/i;

export function* dumpsys([service = '', section]: readonly string[], context: Context): Process<number> {
  const { system } = context;
  // Read before the wait, so that the answer is as stale as it can be.
  const lines = system.quirks.dumpsys === 'missing' ? undefined : report(system, service, section);
  yield system.costs.dumpsysMs;
  if (!lines) return yield* fail(context, `Can't find service: ${service}`, 0);
  const unusual = system.quirks.dumpsys === 'unusual';
  const shown = lines.map((line) => (unusual && KNOWN_LINES.test(line) ? '  mVendorState=0x1f' : line));
  return yield* succeed(context, shown);
}
