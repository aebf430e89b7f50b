import { darkScreen, forbidden } from '../../../src/sim/screen/covers.js';
import type { Surface } from '../../../src/sim/screen/surface.js';
import { displaySection, focusLines, panelLine, REPORTS } from '../../../src/sim/shell/dumpsys.js';
import type { System } from '../../../src/sim/system.js';

export interface SimulatedDisplay {
  /** Left out for a panel that is switched off. */
  readonly logicalId?: number;
  /** Left out for a virtual display. */
  readonly physicalId?: string;
  /** Left out for the display that the game and all that covers it are on. */
  readonly other?: { readonly surface: Surface; readonly activity?: string; readonly focused?: boolean };
}

const plain = (name: string, colour: number): Surface => forbidden(name, (canvas) => canvas.clear(colour));

const dark = { surface: darkScreen };
const launcher = { surface: plain('launcher', 0x35608a), activity: 'app.lawnchair/app.lawnchair.Launcher' };
const bank = {
  surface: forbidden('protected-app', darkScreen.paint),
  activity: 'com.example.bank/com.example.bank.Pay',
  focused: true,
};
const clock = {
  surface: plain('rear-screen', 0x8a5035),
  activity: 'com.example.rear/com.example.rear.Clock',
  focused: true,
};

/** The first of each is what `screencap` takes without `-d`. */
const LAYOUTS = {
  'dark-default': [{ other: dark }, { logicalId: 0 }],
  'lit-default': [{ logicalId: 0 }, { other: dark }],
  'rear-default': [{ logicalId: 1, other: clock }, { logicalId: 0 }],
  'keep-alive': [{ logicalId: 0, other: launcher }, { logicalId: 2 }],
  'beside-protected': [{ logicalId: 0, other: bank }, { logicalId: 2 }],
  virtual: [{ logicalId: 0, other: launcher }, { logicalId: 2 }],
} as const satisfies Record<string, readonly SimulatedDisplay[]>;

export type DisplayLayout = keyof typeof LAYOUTS;

export function displaysOf({ physicalDisplayId }: System, name?: DisplayLayout): SimulatedDisplay[] {
  return (name ? LAYOUTS[name] : [{ logicalId: 0 }]).map((display, index) => ({
    ...display,
    physicalId: name === 'virtual' && index > 0 ? undefined : `${BigInt(physicalDisplayId) + BigInt(index)}`,
  }));
}

const uniqueId = ({ physicalId }: SimulatedDisplay): string =>
  physicalId ? `"local:${physicalId}"` : '"virtual:com.android.shell,2000,mirror,0"';

/** The demo phone's `dumpsys` report, as a phone with these displays gives it. */
export function reportOn(
  system: System,
  displays: SimulatedDisplay[],
  request: string,
): string[] | undefined {
  const logical = displays.filter(({ logicalId }) => logicalId !== undefined);
  const single = REPORTS[request]?.(system) ?? [];
  const moved = (lines: string[]): string[] =>
    lines.map((line) =>
      line.replace('mDisplayId=0', `mDisplayId=${displays.find(({ other }) => !other)?.logicalId}`),
    );
  if (request === 'window windows') return moved(single);
  if (request === 'window displays') {
    const [heading, ...gameSection] = single;
    const sections = logical.flatMap(({ logicalId = 0, other }) => {
      if (!other?.activity) return moved(gameSection);
      const title = other.focused ? other.activity : undefined;
      return displaySection(system, logicalId, focusLines(system, title, other.activity));
    });
    return [heading, ...sections];
  }
  if (request === 'SurfaceFlinger --display-id' && system.android >= 10)
    return displays.flatMap(({ physicalId }) => physicalId ?? []).map(panelLine);
  if (request !== 'display') return single.length > 0 ? single : undefined;
  return [
    `Display Devices: size=${displays.length}`,
    ...displays.map((one) => `  DisplayDeviceInfo{"Built-in Screen": uniqueId=${uniqueId(one)}}`),
    `Logical Displays: size=${logical.length}`,
    ...logical.flatMap((one) => [
      `  Display ${one.logicalId}:`,
      `    mDisplayId=${one.logicalId}`,
      `    mBaseDisplayInfo=DisplayInfo{"Built-in Screen", displayId ${one.logicalId}, uniqueId ${uniqueId(one)}}`,
    ]),
  ];
}
