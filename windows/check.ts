// npm run check:windows [-- PICTURE WORDS]: tries the built zip under Wine. See docs/windows.md.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, linkSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, extname, join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { globSync } from 'tinyglobby';
import which from 'which';
import { until } from '../test/support/cli.js';
import { smallPhone, withPhones } from '../test/support/phones.js';
import { sharedPath } from '../test/support/shared.js';
import { launchBrowser } from '../test/web-game/browser.js';
import { LAUNCHER, TOP_FOLDER, ZIP_FILE } from './places.js';
import { type Console, Wine } from './wine.js';

const [picture = sharedPath('screens/lianyilian/gift-popup.png'), words = '免费领取'] = process.argv.slice(2);
const missing = [
  ...['wine', 'wineserver', 'script', 'unzip', 'adb'].filter((name) => !which.sync(name, { nothrow: true })),
  ...[ZIP_FILE, picture].filter((file) => !existsSync(file)),
];
if (missing.length > 0) {
  console.error(`Missing: ${missing.join(', ')}. docs/windows.md says what the check needs.`);
  process.exit(2);
}

const WAITING = /Press any key/;

const wine = new Wine();
const folder = join(wine.driveC, '我的 游戏 (1)', TOP_FOLDER);
const launcher = wine.windowsPath(join(folder, LAUNCHER));
const node = join(folder, 'app', 'node.exe');
const launch = (...args: string[]): Console => wine.start([launcher, ...args]);

async function succeeds(run: Console, pattern: RegExp): Promise<string> {
  const [shown] = await run.shows(pattern);
  const failed = run.shows(WAITING).catch(() => run.exitCode);
  assert.equal(await Promise.race([run.exitCode, failed]), 0, run.text());
  return shown;
}

async function failsAndWaits(run: Console, exitCode: number): Promise<string> {
  await run.shows(WAITING);
  assert.equal(await Promise.race([run.exitCode, delay(1000, 'open')]), 'open');
  run.pressEnter();
  assert.equal(await run.exitCode, exitCode, run.text());
  return run.text();
}

const CHECKS: Record<string, () => Promise<unknown>> = {
  async 'every module finds its packages'() {
    const modules = globSync('dist/**/*.js', {
      cwd: dirname(node),
      ignore: ['dist/cli/main.js', 'dist/web/page.js'],
    });
    const script = join(dirname(node), 'load-all.js');
    const imports = [...modules.map((name) => `./${name}`), 'sharp', 'open'];
    writeFileSync(script, `${imports.map((name) => `import '${name}';\n`).join('')}console.log('loaded');`);
    await succeeds(wine.start([node, script].map((file) => wine.windowsPath(file))), /loaded/);
  },

  'the launcher plays the demo': () => succeeds(launch('--demo', '--levels', '2'), /2 levels cleared/),

  async "it reads a screen's words"() {
    const copy = join(folder, `截图 1${extname(picture)}`);
    copyFileSync(picture, copy);
    const line = await succeeds(
      launch('look', '--no-profiles', '--json', wine.windowsPath(copy)),
      /\{.*\}\n/,
    );
    assert.ok(JSON.parse(line).words?.includes(words), line);
  },

  async 'without adb it says how to get it, and the console stays open'() {
    const text = await failsAndWaits(launch('--levels', '1'), 3);
    assert.ok(text.includes('platform-tools') && text.includes(wine.windowsPath(folder)), text);
  },

  async 'it finds adb beside the launcher, or unpacked in Downloads'() {
    const unpacked = 'platform-tools-latest-windows/platform-tools';
    const downloads = join(wine.driveC, 'users', userInfo().username, 'Downloads');
    for (const place of ['', 'platform-tools', unpacked, join(downloads, unpacked)]) {
      const adb = resolve(folder, place, 'adb.exe');
      mkdirSync(dirname(adb), { recursive: true });
      // Node stands in for adb, and shows that it was started by refusing adb's flag.
      linkSync(node, adb);
      const text = await failsAndWaits(launch('--levels', '1'), 3);
      rmSync(adb);
      assert.match(text, /could not start its server.*adb\.exe/is);
    }
  },

  async 'started inside the zip, it says to unpack it'() {
    const alone = join(wine.driveC, LAUNCHER);
    copyFileSync(join(folder, LAUNCHER), alone);
    assert.match(await failsAndWaits(wine.start([wine.windowsPath(alone)]), 2), /Unpack the whole zip/);
  },

  async 'one double-click and one click play a phone'() {
    const phone = smallPhone();
    const play = async ({ port }: { port: number }): Promise<void> => {
      // A double-click gives no arguments.
      const run = wine.start([launcher], { ANDROID_ADB_SERVER_PORT: `${port}` });
      const [url] = await run.shows(/http:\/\/127\.0\.0\.1\S+(?=\s)/);
      const browser = await launchBrowser();
      try {
        const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
        await page.goto(url);
        await page.getByRole('button', { name: 'Start', exact: true }).click({ timeout: 60_000 });
        await until(() => phone.game.wins >= 2, 'two levels', 120_000);
        await page.getByRole('button', { name: 'Stop', exact: true }).click();
        await page.getByRole('button', { name: 'Start', exact: true }).waitFor();
        await page.getByRole('button', { name: 'Quit' }).click();
        assert.equal(await run.exitCode, 0, run.text());
      } finally {
        await browser.close();
      }
    };
    await withPhones(phone, play, { realAdb: true });
  },
};

try {
  execFileSync('unzip', ['-q', ZIP_FILE, '-d', dirname(folder)]);
  console.log(`${(statSync(ZIP_FILE).size / 1e6).toFixed(1)} MB, unpacked as ${launcher}`);
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      await check();
      console.log(`ok      ${name}`);
    } catch (error) {
      console.log(`FAILED  ${name}\n${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
} finally {
  wine.close();
}
