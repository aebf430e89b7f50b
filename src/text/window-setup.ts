import { catalogue } from './catalogue.js';

/** How each maker names itself to adb. */
const MAKER_NAMES = {
  xiaomi: /xiaomi|redmi|poco/i,
  huawei: /huawei|honor/i,
  oppo: /oppo|realme|oneplus/i,
  vivo: /vivo|iqoo/i,
  samsung: /samsung/i,
} as const;

export type KnownMaker = keyof typeof MAKER_NAMES;
export type Maker = KnownMaker | 'other' | 'wifi' | 'emulator';

export const makerOf = (name: string): KnownMaker | undefined =>
  (Object.keys(MAKER_NAMES) as KnownMaker[]).find((maker) => MAKER_NAMES[maker].test(name));

interface Guide {
  readonly name: string;
  readonly steps: readonly string[];
  /** The switch without which touches do nothing. */
  readonly touchSwitch?: string;
}

const guides = (all: Record<Maker, Guide>): Record<Maker, Guide> => all;

const PLUG_EN = 'Plug the phone into this computer with a data cable.';
const PLUG_ZH = '用数据线把手机连到这台电脑。';

export const setupText = catalogue(
  {
    title: 'Getting started',
    lead: 'Connect your Android phone. This page moves on by itself as each check passes.',
    next: 'Next',
    checks: 'Checks',
    steps: {
      profiles: 'Game profiles',
      adb: 'adb',
      phone: 'Phone connection',
      allowed: 'Permission on the phone',
      capture: 'Screenshots',
      screen: 'Screen on and unlocked',
      app: 'Game in front',
      board: 'An open level',
      touch: 'Touch',
    },
    passed: 'passed',
    waiting: 'waiting',
    touchLater: 'seen at the first level',
    tasks: {
      profiles: 'Mend a file',
      adb: 'Get adb running',
      phone: 'Connect your phone',
      allowed: 'Allow this computer',
    } as Partial<Record<string, string>>,
    looking: 'Looking for a phone…',
    whichMaker: 'Your phone',
    makers: guides({
      xiaomi: {
        name: 'Xiaomi, Redmi',
        steps: [
          'In Settings, About phone, tap OS version (or MIUI version) seven times.',
          'In Additional settings, Developer options, turn on USB debugging and USB debugging (Security settings). Restart the phone.',
          PLUG_EN,
        ],
        touchSwitch: 'USB debugging (Security settings)',
      },
      huawei: {
        name: 'Huawei, Honor',
        steps: [
          "In Settings, About phone, tap Build number seven times. HarmonyOS 5 and later have no adb and can't be played; Hints still works.",
          'In System, Developer options, turn on Allow ADB debugging in charge only mode, then USB debugging.',
          PLUG_EN,
        ],
      },
      oppo: {
        name: 'OPPO, realme, OnePlus',
        steps: [
          'In Settings, About device, Version, tap Build number seven times.',
          'In Developer options, turn on USB debugging and Disable permission monitoring.',
          PLUG_EN,
        ],
        touchSwitch: 'Disable permission monitoring',
      },
      vivo: {
        name: 'vivo, iQOO',
        steps: [
          'In Settings, About phone, tap Software version seven times.',
          'In Developer options, turn on USB debugging and USB simulated click.',
          PLUG_EN,
        ],
        touchSwitch: 'USB simulated click',
      },
      samsung: {
        name: 'Samsung',
        steps: [
          'In Settings, About phone, Software information, tap Build number seven times.',
          'In Developer options, turn on USB debugging.',
          PLUG_EN,
        ],
      },
      other: {
        name: 'Another maker',
        steps: [
          'In Settings, About phone, tap Build number seven times.',
          'In Developer options, turn on USB debugging.',
          PLUG_EN,
        ],
      },
      wifi: {
        name: 'Over Wi-Fi',
        steps: [
          "Join this computer's Wi-Fi on a phone with Android 11 or later.",
          'In Developer options, turn on Wireless debugging and tap "Pair device with pairing code".',
          'Keep that open, and type its address and code below. Next time, the address on the Wireless debugging page is enough.',
        ],
      },
      emulator: {
        name: 'Emulator',
        steps: [
          'Open the emulator, and turn on ADB debugging in its settings.',
          'If it does not appear here, connect to its port below: 7555 or 16384 for MuMu, 5555 for LDPlayer and BlueStacks, 62001 for Nox.',
        ],
      },
    }),
    touchSwitch: (name: string): string => `This phone also needs "${name}" on in Developer options.`,
    byAddress: 'Wi-Fi or an emulator',
    address: 'Address or port',
    example: (value: string): string => `such as ${value}`,
    code: 'Pairing code, if any',
    paired:
      'Paired. Now connect to the address on the Wireless debugging page itself, which has another port.',
    connect: 'Connect',
    getAdb: 'Download Platform-Tools',
    adbPage: 'https://developer.android.com/tools/releases/platform-tools',
    noPhoneAtHand: 'No phone at hand?',
    demo: 'Try the demo',
  },
  {
    title: '准备工作',
    lead: '请连接安卓手机。每通过一项检查，本页就会自动进入下一步。',
    next: '下一步',
    checks: '检查项',
    steps: {
      profiles: '游戏配置',
      adb: '启动 adb',
      phone: '连接手机',
      allowed: '授权这台电脑',
      capture: '截图',
      screen: '点亮并解锁屏幕',
      app: '打开游戏',
      board: '进入关卡',
      touch: '触摸',
    },
    passed: '已通过',
    waiting: '等待中',
    touchLater: '第一关时确认',
    tasks: { profiles: '修复文件', adb: '准备 adb', phone: '连接手机', allowed: '在手机上授权' },
    looking: '正在寻找手机…',
    whichMaker: '你的手机',
    makers: {
      xiaomi: {
        name: '小米、红米',
        steps: [
          '打开“设置 → 我的设备”，连续点 7 次“OS 版本”（或“MIUI 版本”）。',
          '在“更多设置 → 开发者选项”里打开“USB 调试”和“USB 调试（安全设置）”，然后重启手机。',
          PLUG_ZH,
        ],
        touchSwitch: 'USB 调试（安全设置）',
      },
      huawei: {
        name: '华为、荣耀',
        steps: [
          '打开“设置 → 关于手机”，连续点 7 次“版本号”。鸿蒙 5 及以上没有 adb，无法自动闯关，但仍可使用“提示”。',
          '在“系统和更新 → 开发人员选项”里先打开“仅充电模式下允许 ADB 调试”，再打开“USB 调试”。',
          PLUG_ZH,
        ],
      },
      oppo: {
        name: 'OPPO、真我、一加',
        steps: [
          '打开“设置 → 关于本机 → 版本信息”，连续点 7 次“版本号”。',
          '在“开发者选项”里打开“USB 调试”和“禁止权限监控”。',
          PLUG_ZH,
        ],
        touchSwitch: '禁止权限监控',
      },
      vivo: {
        name: 'vivo、iQOO',
        steps: [
          '打开“设置 → 关于手机”，连续点 7 次“软件版本号”。',
          '在“开发者选项”里打开“USB 调试”和“USB 模拟点击”。',
          PLUG_ZH,
        ],
        touchSwitch: 'USB 模拟点击',
      },
      samsung: {
        name: '三星',
        steps: [
          '打开“设置 → 关于手机 → 软件信息”，连续点 7 次“编译编号”。',
          '在“开发者选项”里打开“USB 调试”。',
          PLUG_ZH,
        ],
      },
      other: {
        name: '其他品牌',
        steps: ['打开“设置 → 关于手机”，连续点 7 次“版本号”。', '在“开发者选项”里打开“USB 调试”。', PLUG_ZH],
      },
      wifi: {
        name: '用 Wi-Fi 连接',
        steps: [
          '让手机和这台电脑连同一个 Wi-Fi。需要安卓 11 或更高版本。',
          '在“开发者选项”里打开“无线调试”，点“使用配对码配对设备”。',
          '让弹窗一直开着，把地址和配对码填在下面。以后只需填“无线调试”页面上的地址。',
        ],
      },
      emulator: {
        name: '模拟器',
        steps: [
          '启动模拟器，并在它的设置里打开 ADB 调试。',
          '如果这里没有出现，请在下面填写端口：MuMu 是 7555 或 16384，雷电和蓝叠是 5555，夜神是 62001。',
        ],
      },
    },
    touchSwitch: (name) => `这台手机还需要在开发者选项里打开“${name}”。`,
    byAddress: 'Wi-Fi 或模拟器',
    address: '地址或端口',
    example: (value) => `例如 ${value}`,
    code: '配对码（可不填）',
    paired: '配对成功。请再填写“无线调试”页面本身显示的地址并连接，它的端口和配对用的不同。',
    connect: '连接',
    getAdb: '下载 Platform-Tools',
    adbPage: 'https://developer.android.google.cn/tools/releases/platform-tools',
    noPhoneAtHand: '手边没有手机？',
    demo: '试试演示',
  },
);
