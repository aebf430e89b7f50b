import type { System } from '../system.js';
import type { Process } from '../timeline.js';
import { type Context, fail, succeed } from './command.js';
import { displaysOf } from './screencap.js';

/** An ActivityRecord drops the package from a class name that starts with it. */
function activityRecord({ windows }: System): string {
  const [app, name = ''] = windows.activity.split('/');
  return `ActivityRecord{8c1f2d7 u0 ${app}/${name.startsWith(`${app}.`) ? name.slice(app.length) : name} t412}`;
}

function focusLines(system: System): string[] {
  const { windows, android, quirks } = system;
  const systemWindow = android >= 11 ? 'NotificationShade' : 'StatusBar';
  const title = windows.has('shade') || windows.has('lock') ? systemWindow : windows.activity;
  const record = activityRecord(system);
  return [
    `  mCurrentFocus=${quirks.dumpsys === 'null-focus' ? 'null' : `Window{41b37570 u0 ${title}}`}`,
    `  mFocusedApp=${android >= 11 ? record : `AppWindowToken{2f0a9c4 token=Token{77d1e56 ${record}}}`}`,
  ];
}

/** The game's window is listed whether or not it is in front. */
function windowList(system: System): string[] {
  const { windows, android } = system;
  const titles = new Set(['NavigationBar', 'StatusBar', windows.activity, windows.base.activity]);
  return [
    'WINDOW MANAGER WINDOWS (dumpsys window windows)',
    ...[...titles].flatMap((title, index) => [
      `  Window #${index} Window{${(0x5a31c0 + index * 4099).toString(16)} u0 ${title}}:`,
      '    mDisplayId=0 mSession=Session{3b9e8d1 2817:u0a10154} mClient=android.os.BinderProxy@6c2f7a8',
      `    mHasSurface=${index < 3} isReadyForDisplay()=${index < 3} mWindowRemovalAllowed=false`,
    ]),
    '',
    ...(android <= 9 ? focusLines(system) : []),
  ];
}

function displayList(system: System): string[] {
  const { physicalSize, stage, android, quirks } = system;
  const current = `${stage.display.width}x${stage.display.height}`;
  return [
    'WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)',
    ...displaysOf(system).flatMap(({ lit }, index) => [
      `  Display: mDisplayId=${index}`,
      `    init=${physicalSize.width}x${physicalSize.height} 420dpi cur=${current} app=${current}`,
      ...(android <= 9 ? [] : lit ? focusLines(system) : ['  mCurrentFocus=null', '  mFocusedApp=null']),
      `    mRotation=${quirks.rotation ?? 0} mDeferredRotationPauseCount=0`,
      '',
    ]),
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
  return displaysOf(system).map(
    ({ id }, index) =>
      `Display ${id} (HWC display ${index}): port=${index} pnpId=GGL displayName="Panel ${index}"`,
  );
}

function report(system: System, service: string, section: string | undefined): string[] | undefined {
  if (service === 'window') return windowManager(system, section);
  if (service === 'power') return power(system);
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
