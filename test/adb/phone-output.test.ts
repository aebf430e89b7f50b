import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { AdbDevice } from '../../src/adb/adb-device.js';
import { decodeScreencap } from '../../src/adb/capture/screencap.js';
import { PhoneLink } from '../../src/adb/link.js';
import { parseFocus, parseHealth, parseInteractive, parsePhysicalIds } from '../../src/adb/parse-dumpsys.js';
import { readFacts } from '../../src/adb/phone-facts.js';
import { touchFailure } from '../../src/adb/touch/finger.js';
import { DirectServer } from '../../src/sim/index.js';
import { sharedPath } from '../support/shared.js';
import { tiny } from '../support/tiny.js';

const real = (name: string) => readFileSync(sharedPath(`phone-output/${name}.txt`), 'utf8');
const GAME = { package: 'com.tencent.mm', name: 'com.tencent.mm.plugin.appbrand.ui.AppBrandUI00' };

describe.skipIf(!existsSync(sharedPath('phone-output')))('what real phones print', () => {
  it.each(['mumu-window-displays', 'mumu-window-displays-unfocused'])(
    '%s has the game on display 2',
    async (name) => {
      const answers = {
        'dumpsys window displays': real(name),
        'dumpsys display': real('mumu-dumpsys-display'),
      };
      const device = new AdbDevice({ shell: async (command) => answers[command] ?? '' }, { sdk: 32 }, {}, {});
      device.displays.isGame = (activity) => activity.package === GAME.package;
      const { display, foreground } = await device.status();
      expect([display, foreground]).toEqual([
        { logicalId: 2, physicalId: '4619827767814508545' },
        { activities: [GAME] },
      ]);
    },
  );

  it.each([29, 33])("MIUI's control centre is a shade at API %i", (sdk) => {
    expect(parseFocus(real('miui-control-center'), sdk)).toMatchObject([
      { foreground: { coveredBy: 'shade' } },
    ]);
  });

  it("MIUI's exception is harmless, and hides no other", () => {
    const harmless = real('miui-monkey-startup');
    expect(touchFailure(harmless)).toBeUndefined();
    expect(touchFailure(`${harmless}java.lang.SecurityException: INJECT_EVENTS`).code).toBe('touch-refused');
  });

  it.each(['vmos', 'linker'])('the text of %s is skipped, and alone is an empty capture', async (name) => {
    const text = Buffer.from(real(`${name}-screencap-prefix`));
    const raw = Buffer.concat([text, Buffer.from(Uint32Array.of(1, 1, 1, 1, 0xff030201).buffer)]);
    for (const [method, output] of [
      ['raw', raw],
      ['gzip', Buffer.concat([text, gzipSync(raw)])],
    ] as const) {
      const { data } = await decodeScreencap(method, output, undefined);
      expect([...new Uint32Array(data.buffer, data.byteOffset, 1)]).toEqual([0xff030201]);
    }
    await expect(decodeScreencap('raw', text, undefined)).rejects.toMatchObject({ code: 'capture-empty' });
  });
});

it("takes no other app's crash or freeze for monkey's own", () => {
  const others =
    '// CRASH: a (pid 1)\r\n// java.lang.SecurityException: INJECT_EVENTS\r\n// NOT RESPONDING: b\nANR in b\nError: procrank\n';
  expect(touchFailure(others)).toBeUndefined();
  expect(
    touchFailure(`${others}** Error: A RuntimeException occurred:\njava.lang.IllegalStateException: x`)
      .detail,
  ).toMatch(/IllegalState/);
});

it('does not guess between two panels of one name', () => {
  const device = (id: number) => `DisplayDeviceInfo{"Built-in Screen": uniqueId="local:${id}"}\n`;
  const logical = (more: string) => `mBaseDisplayInfo=DisplayInfo{"Built-in Screen", displayId 0"${more}}`;
  const found = ['', ', uniqueId "local:6"'].map((more) =>
    parsePhysicalIds(device(5) + device(6) + logical(more)).get(0),
  );
  expect(found).toEqual([undefined, '6']);
});

it('takes an always-on clock and a screen saver for a phone that is not in use', () => {
  const policy = (state: string, more = '') =>
    `  screenState=SCREEN_STATE_ON\n  interactiveState=INTERACTIVE_STATE_${state}\n${more}`;
  const outputs = [
    policy('AWAKE'),
    policy('SLEEP'),
    policy('AWAKE', '  dreaming=true'),
    'screenState=SCREEN_STATE_ON',
  ];
  expect(outputs.map(parseInteractive)).toEqual([true, false, false, undefined]);
});

it("reads the battery, and takes no linker's warning for a serial number", async () => {
  const { phone, clock } = tiny({
    hardwareSerial: '',
    battery: { celsius: 43.5 },
    quirks: { chatter: 'linker' },
  });
  const link = new PhoneLink(new DirectServer([phone]), phone.serial, clock);
  const facts = await readFacts(link);
  expect(facts).toMatchObject({ sdk: 34, hardwareSerial: '', androidId: phone.settings.secure.android_id });
  Object.assign(phone.battery, { batteryPercent: 9, charging: false });
  expect(await new AdbDevice(link, facts, {}, {}).health()).toEqual({
    batteryPercent: 9,
    charging: false,
    celsius: 43.5,
  });
});

it.each([
  ['  AC powered: true\n  status: 5\n  level: 255\n  scale: 255', { batteryPercent: 100, charging: true }],
  ['  AC powered: false\n  USB powered: true\n  status: 1', { charging: true }],
  ['  present: false\n  level: 0\n  temperature: 424', {}],
  ["Can't find service: battery", {}],
])('reads the health in %j', (output, health) => {
  expect(parseHealth(output)).toEqual(health);
});

it("stays on the main display when another app has the focus on one that can't be captured", async () => {
  const displays = `Display: mDisplayId=0\n mCurrentFocus=null\n mFocusedApp=ActivityRecord{1 u0 a.chat/.Main}
    Display: mDisplayId=7\n mCurrentFocus=Window{2 u0 a.car/a.car.Map}`;
  const shell = async (command: string) => (command.endsWith('window displays') ? displays : 'nothing');
  expect(await new AdbDevice({ shell }, { sdk: 34 }, {}, {}).status()).toMatchObject({
    display: { logicalId: 0 },
    foreground: { activities: [{ package: 'a.chat' }] },
  });
});
