// What scripts and programs can see of a build. record.ts stores it; promises.test.ts holds later builds to it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePicture } from '../../src/image/encode.js';
import { ROOT, runCli, scratchFolder, until } from '../support/cli.js';
import { inMidStroke, smallPhone, withPhones } from '../support/phones.js';

const COMMANDS = ['', 'solve', 'calibrate', 'teach', 'doctor', 'report', 'profiles'];

/** Such as `teach --at <>`, where `<>` stands for a value. */
export async function flags() {
  const helps = await Promise.all(COMMANDS.map((command) => runCli([command, '--help'].filter(Boolean))));
  return helps.flatMap(({ stdout }, index) =>
    [...stdout.matchAll(/^ {2}((?:-\w, )?--[\w-]+)( <)?/gm)].flatMap(([, names, value]) =>
      names.split(', ').map((name) => `${COMMANDS[index] || 'autoplay'} ${name}${value ? ' <>' : ''}`),
    ),
  );
}

/** Values as `name: typeof`, and types by name. */
export async function exported() {
  const values = Object.entries(await import(join(ROOT, 'dist/index.js')));
  const declared = [...readFileSync(join(ROOT, 'dist/index.d.ts'), 'utf8').matchAll(/\{([^}]+)\}/g)];
  return [
    ...values.map(([name, value]) => `${name}: ${typeof value}`),
    ...declared.flatMap(([, names]) => names.match(/\b[A-Z]\w+/g) ?? []),
  ];
}

/** Scripts branch on these, so their values are promised too. */
const CODED = /(reason|code|Code|kind|status|check|about|action|screen)$/;

/** A sentence, and recognition's best account of a picture. */
const FREE = /^solve\.reason$|refusal\.code$/;

function fieldsOf(value: unknown, path: string): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${path}[]`));
  if (value && typeof value === 'object')
    return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, `${path}.${key}`));
  return [CODED.test(path) && !FREE.test(path) ? `${path} = ${value}` : `${path}: ${typeof value}`];
}

const fieldsIn = (...results) =>
  results.flatMap(({ events }) => events().flatMap(({ event = 'solve', ...rest }) => fieldsOf(rest, event)));

/** Each runs the built command and gives the fields of the JSON that it printed. */
export const SCENARIOS = {
  'a run with faults, and its report': () => {
    const phone = smallPhone({ android: 12, quirks: { motionevent: 'broken' } });
    phone.on('win', () => {
      if (phone.game.wins === 1) phone.unplug(300);
      else phone.showPopup('unknown');
    });
    inMidStroke(phone, () => phone.switchToChat(1200));
    return withPhones(phone, async ({ run }) => {
      const played = await run('--json', '--patience', 3);
      const made = await run('report', '--json', '--out', 'report.zip');
      const replayed = await runCli(['report', '--json', '--replay', made.events()[0].file]);
      return fieldsIn(played, made, replayed);
    });
  },
  'a miss on a phone that says little': () => {
    const phone = smallPhone({ quirks: { dumpsys: 'unusual' }, game: { minDwellMs: 70 } });
    return withPhones(phone, async ({ run }) => fieldsIn(await run('--json', '--levels', 1)));
  },
  'doctor and calibrate': () =>
    withPhones(smallPhone(), async ({ run }) =>
      fieldsIn(await run('doctor', '--json'), await run('calibrate', '--json', '--pace', 60)),
    ),
  'teach and profiles': () => {
    const phone = smallPhone();
    phone.showPopup('unknown');
    const { x, y } = phone.locate('close');
    return withPhones(phone, async ({ run, start, home }) => {
      const page = start('teach', '--json');
      const taught = await run('teach', '--json', '--at', `${x | 0},${y | 0}`, '--action', 'close');
      await until(() => page.events().length > 0);
      const post = async (route: string, body = {}) => {
        const request = { method: 'POST', body: JSON.stringify(body) };
        const response = await fetch(page.events()[0].url + route, request);
        return fieldsOf(await response.json(), `POST ${route} ${response.status}`);
      };
      const answer = { x, y, game: 'yibihua', action: 'close', name: 'second' };
      const routes = [
        ...(await post('state')),
        ...(await post('preview', answer)),
        ...(await post('save', answer)),
        ...(await post('load', { source: 'phone' })),
        ...(await post('load', { source: 'last' })),
        ...(await post('delete', answer)),
        ...(await post('done')),
      ];
      const results = [await page.done, taught];
      for (const line of ['teach --list', 'profiles', 'teach --delete close', 'profiles reset yibihua'])
        results.push(await runCli([...line.split(' '), '--json'], { home }));
      return [...fieldsIn(...results), ...routes];
    });
  },
  'solve and errors': async () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'boards.txt'), 'Level 1\nS#\n##\n\n#S#\n\nSS\n');
    const partly = smallPhone({ game: { drawnTiles: 4 } });
    writeFileSync(join(home, 'level.png'), await encodePicture(partly.screenshot(), 'png'));
    return fieldsIn(
      await runCli(['solve', '--json', 'boards.txt', 'level.png', '--out', 'marked/'], { home }),
      await runCli(['--json', '--game', 'chess'], { home }),
      await withPhones([], ({ run }) => run('--json')),
    );
  },
};
