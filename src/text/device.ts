import type { Failure } from '../play/events.js';
import { catalogue } from './catalogue.js';
import { type KnownMaker, makerOf, setupText } from './window-setup.js';

export function adbInstallCommand(platform: NodeJS.Platform): string {
  if (platform === 'win32') return 'winget install Google.PlatformTools';
  return platform === 'darwin' ? 'brew install --cask android-platform-tools' : 'sudo apt install adb';
}

/** The maker's own remedy, or all of them for a maker that is not known to need one. */
function remedyFor(maker: string, remedies: Partial<Record<KnownMaker, string>>): string {
  const known = makerOf(maker);
  return (known && remedies[known]) ?? Object.values(remedies).join('\n');
}

const touchRemedyEn = (maker: string): string =>
  remedyFor(maker, {
    xiaomi:
      'On Xiaomi, Redmi and POCO: in Developer options turn on "USB debugging (Security settings)", then restart the phone. It needs a SIM card and a Mi account.',
    vivo: 'On vivo and iQOO: in Developer options turn on "USB simulated click" (USB模拟点击).',
    oppo: 'On OPPO, realme and OnePlus: in Developer options turn on "Disable permission monitoring".',
  });

const touchRemedyZh = (maker: string): string =>
  remedyFor(maker, {
    xiaomi:
      '小米、红米、POCO：在开发者选项里打开“USB调试（安全设置）”，然后重启手机。需要插入 SIM 卡并登录小米账号。',
    vivo: 'vivo、iQOO：在开发者选项里打开“USB模拟点击”。',
    oppo: 'OPPO、真我、一加：在开发者选项里打开“禁止权限监控”。',
  });

export const install = adbInstallCommand(process.platform);
/** Set by the launcher of the Windows zip, which looks for adb there. */
export const launcherFolder = process.env.AUTOPLAY_FOLDER;
const adbBesideLauncher = catalogue(
  launcherFolder
    ? ` Or download Platform-Tools from ${setupText.en.adbPage} and unzip it in ${launcherFolder}.`
    : '',
  launcherFolder ? `也可以从 ${setupText.zh.adbPage} 下载 Platform-Tools，解压到 ${launcherFolder} 里。` : '',
);

export const deviceText = catalogue(
  {
    touchesIgnored: (maker: string): string =>
      `The phone takes the touches, but nothing happens on its screen.\n${touchRemedyEn(maker)}`,
    failure: ({ code, detail }: Failure, maker: string): string =>
      ({
        'no-adb': `adb was not found${detail && ` at ${detail}`}. Install it with "${install}", or point to it with --adb.${adbBesideLauncher.en} To try autoplay without a phone, add --demo.`,
        'adb-failed': `adb could not start its server: ${detail}\nClose phone assistants and emulators that bring their own adb, then try again.`,
        'no-server': `No adb server answers at ${detail}. Start it there with "adb start-server" (for other computers, "adb -a server nodaemon"), and check -H and -P.`,
        'no-phone':
          'No phone is connected. Plug it in with a data cable and turn on USB debugging in Developer options. For Wi-Fi, use "autoplay pair". For an emulator, turn on its ADB setting; if it is still not found, pass its address, as in -s 127.0.0.1:7555. HarmonyOS 5 (NEXT) and later have no adb and cannot be used. To try autoplay without a phone, add --demo.',
        'several-phones': `Several phones are connected: ${detail}. Choose one with -s SERIAL, or use --all.`,
        'phone-not-found': `The phone ${detail} is not connected. Check the cable, and its serial in "adb devices".`,
        unauthorized: `The phone ${detail} is unauthorized. Unlock it and tap Allow when it asks about USB debugging. If it does not ask, plug it in again.`,
        offline: `The phone ${detail} is offline. Plug it in again, or turn USB debugging off and on.`,
        'no-permissions': `This user may not use the phone ${detail} over USB. Install the udev rules ("sudo apt install android-sdk-platform-tools-common"), join the plugdev group and plug it in again.`,
        'wrong-mode': `The phone ${detail} is not running Android normally. Restart it.`,
        'link-lost': `The connection to the phone broke (${detail}). Check the cable, or try another USB port.`,
        timeout: `The phone did not answer in time (${detail}). Plug it in again, or restart it.`,
        'phone-busy': `Another autoplay is already using the phone ${detail}. Stop that one first.`,
        'no-such-display': `The phone has no such display. Its displays are: ${detail}. Pass one of them to --display, or leave it out.`,
        'capture-empty':
          'The phone gave an empty screenshot, as it does for a protected window. Close that window.',
        'capture-corrupt': `The phone's screenshot could not be read (${detail}). Try --capture png, or another cable.`,
        'touch-refused': `The phone refuses touches from a computer (INJECT_EVENTS).\n${touchRemedyEn(maker)}`,
        'touch-unavailable': `No touch method works. Close other automation tools, and leave out --touch.\n${touchRemedyEn(maker)}\nThe phone said: ${detail}`,
        'display-unseen': `The game is on display ${detail}, of which the phone gives no screenshots. Move the game to the main screen. In MuMu, turn off "keep alive in the background" (后台挂机时保活运行).`,
        'display-untouchable': `The game is on display ${detail}, which this touch method cannot reach. Leave out --touch, or move the game to the main screen. Other displays need Android 10.`,
        'no-ledger': `Monkey is not started, because the record of what to undo cannot be written to ${detail}. Free some space, or choose another folder with --config-dir.`,
        'pairing-failed': `Pairing failed. Keep "Pair device with pairing code" open on the phone, use the address and code that it shows now, and put both on the same network.\nadb said: ${detail}`,
        'pairing-unsupported': `The adb server at ${detail} is too old to pair. Install platform-tools 30 or later from developer.android.com, run "adb kill-server", and try again.`,
      })[code],
    /** In a few words, while other methods are still to be tried. */
    methodFailure: ({ code, detail }: Failure): string => {
      if (code === 'touch-refused') return 'the phone refuses touches from a computer';
      if (code === 'display-untouchable') return `it cannot reach display ${detail}`;
      if (code === 'no-ledger') return `${detail} cannot be written`;
      if (/already registered/.test(detail)) return 'another automation tool is already registered; close it';
      return /Exception/.test(detail) ? 'it crashed; close other automation tools' : detail;
    },
    tapAllow: (serial: string, seconds: number): string =>
      `Unlock the phone ${serial} and tap Allow when it asks about USB debugging. Waiting ${seconds} s…`,
  },
  {
    touchesIgnored: (maker) => `手机收到了触摸，但屏幕上没有任何反应。\n${touchRemedyZh(maker)}`,
    failure: ({ code, detail }, maker) =>
      ({
        'no-adb': `没有找到 adb${detail && `（${detail}）`}。请运行“${install}”安装，或用 --adb 指定位置。${adbBesideLauncher.zh}想先不连手机试试，可以加上 --demo。`,
        'adb-failed': `adb 服务启动失败：${detail}\n请关闭自带 adb 的手机助手或模拟器后再试。`,
        'no-server': `${detail} 上没有 adb 服务。请在那台电脑上运行“adb start-server”（供其他电脑连接时用“adb -a server nodaemon”），并检查 -H 和 -P。`,
        'no-phone':
          '没有连接手机。请用数据线连接手机，并在开发者选项里打开 USB 调试。想用 Wi-Fi 连接请运行“autoplay pair”。使用模拟器时请打开它的 ADB 调试；仍然找不到就给出地址，例如 -s 127.0.0.1:7555。鸿蒙 HarmonyOS 5（NEXT）及更新的系统没有 adb，无法使用。想先不连手机试试，可以加上 --demo。',
        'several-phones': `连接了多台手机：${detail}。请用 -s 序列号 选一台，或用 --all 全部使用。`,
        'phone-not-found': `手机 ${detail} 没有连接。请检查数据线，并用“adb devices”核对序列号。`,
        unauthorized: `手机 ${detail} 还没有授权这台电脑。请解锁手机，在“允许 USB 调试吗”的提示里点“允许”。没有提示就重新插一次数据线。`,
        offline: `手机 ${detail} 处于离线状态。请重新插一次数据线，或把 USB 调试关掉再打开。`,
        'no-permissions': `当前用户无权通过 USB 使用手机 ${detail}。请安装 udev 规则（“sudo apt install android-sdk-platform-tools-common”），加入 plugdev 用户组，再重新插线。`,
        'wrong-mode': `手机 ${detail} 没有正常进入系统。请重启手机。`,
        'link-lost': `与手机的连接断开了（${detail}）。请检查数据线，或换一个 USB 口。`,
        timeout: `手机长时间没有响应（${detail}）。请重新插线或重启手机。`,
        'phone-busy': `另一个 autoplay 正在使用手机 ${detail}。请先把它停掉。`,
        'no-such-display': `手机上没有这块屏幕。现有的屏幕：${detail}。请用 --display 指定其中一个，或去掉这个选项。`,
        'capture-empty': '手机返回了空的截图，通常是因为当前窗口禁止截屏。请关闭那个窗口。',
        'capture-corrupt': `无法读取手机的截图（${detail}）。请试试 --capture png，或换一根数据线。`,
        'touch-refused': `手机拒绝了电脑发出的触摸（INJECT_EVENTS）。\n${touchRemedyZh(maker)}`,
        'touch-unavailable': `所有触摸方式都不可用。请关闭其他自动化工具，并去掉 --touch。\n${touchRemedyZh(maker)}\n手机的报错：${detail}`,
        'display-unseen': `游戏在 ${detail} 号屏幕上，而手机无法对它截图。请把游戏移到主屏幕。MuMu 模拟器请关闭“后台挂机时保活运行”。`,
        'display-untouchable': `游戏在 ${detail} 号屏幕上，这种触摸方式点不到它。请去掉 --touch，或把游戏移到主屏幕。触摸其他屏幕需要安卓 10 及以上。`,
        'no-ledger': `无法把待恢复的改动记录到 ${detail}，所以没有启动 monkey。请腾出磁盘空间，或用 --config-dir 另选文件夹。`,
        'pairing-failed': `配对失败。请让手机停留在“使用配对码配对设备”页面，使用它当前显示的地址和配对码，并确认两者在同一个网络。\nadb 的报错：${detail}`,
        'pairing-unsupported': `${detail} 上的 adb 服务太旧，不支持配对。请从 developer.android.com 安装 30 或更新版本的 platform-tools，运行“adb kill-server”后再试。`,
      })[code],
    methodFailure: ({ code, detail }) => {
      if (code === 'touch-refused') return '手机拒绝了电脑发出的触摸';
      if (code === 'display-untouchable') return `点不到 ${detail} 号屏幕`;
      if (code === 'no-ledger') return `无法写入 ${detail}`;
      if (/already registered/.test(detail)) return '另一个自动化工具正在运行，请关闭它';
      return /Exception/.test(detail) ? '它崩溃了，请关闭其他自动化工具' : detail;
    },
    tapAllow: (serial, seconds) =>
      `请解锁手机 ${serial}，在“允许 USB 调试吗”的提示里点“允许”。最多等待 ${seconds} 秒…`,
  },
);
