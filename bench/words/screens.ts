import type { Size } from '../../src/device/frame.js';
import type { ReadingContext } from '../../src/words/index.js';
import { Dice } from './dice.js';
import { Kit, RIGHT } from './kit.js';

export interface DrawnScreen {
  readonly seed: number;
  readonly kind: string;
  readonly trap: boolean;
  readonly size: Size;
  readonly html: string;
  /** Left out for a PNG. */
  readonly jpegQuality?: number;
  readonly context: ReadingContext;
}

type Drawing = (kit: Kit, level: number) => string | { html: string; context: ReadingContext };

const SIZES = [
  [1080, 1920],
  [1080, 2340],
  [720, 1280],
  [720, 1600],
  [1440, 3120],
  [540, 960],
  [1200, 1920],
];

function wayOn(kit: Kit, mark: string): string {
  const { dice } = kit;
  const label = kit.say(dice.chance(0.6) ? 'next' : 'onward');
  if (dice.chance(0.08)) return kit.text(label, dice.between(5, 7), mark);
  if (dice.chance(0.08))
    return kit.button(
      label.replace(' ', '<br>'),
      mark,
      5.5,
      'width:30vw;height:30vw;padding:0;border-radius:50%',
    );
  return kit.button(label + (dice.chance(0.2) ? kit.icon(dice.pick(['arrow', 'chevron'])) : ''), mark);
}

/** A button that looks like the way on, but is not. */
function disguise(kit: Kit): string {
  const { dice } = kit;
  const label = kit.say(dice.pick(['next', 'onward']));
  const small = `<div style="font-size:.55em">${kit.say('smallPrint')}</div>`;
  const tag = `<div style="position:absolute;right:-1vw;top:-2.5vw;padding:.3vw 1.2vw;font-size:3vw;border-radius:1vw;background:#d22;color:#fff">${kit.words.advert}</div>`;
  const icon = kit.icon(dice.pick(['screen', 'camera', 'player']));
  const forms = [
    kit.say('disguised'),
    kit.say('disguised'),
    `<div>${label}${small}</div>`,
    `<div>${kit.say('smallPrint')}<br>${label}</div>`,
    dice.chance(0.7) ? icon + label : label + icon,
    label + tag,
  ];
  return kit.button(dice.pick(forms), '', dice.between(5, 6.5));
}

function result(kit: Kit, level: number, buttons: readonly string[]): string {
  const { dice } = kit;
  const stars = `<div style="color:#fb2">${kit.icon('star', '13vw').repeat(3)}</div>`;
  const top = [
    kit.text(kit.say('won'), dice.between(7, 10)),
    stars,
    kit.text(kit.say('remark'), dice.between(3.5, 5)),
  ];
  const others = [kit.say('forbidden'), kit.say('harmless')]
    .filter(() => dice.chance(0.65))
    .map((label) => kit.button(label, '', dice.between(3.6, 5.5)));
  const controls = dice.chance(0.5)
    ? kit.stack(dice.shuffled([...buttons, ...others]), dice.pick(['row', 'column']))
    : kit.stack([...buttons, kit.stack(others, 'row')]);
  const title = kit.at(
    dice.pick([22, 45]),
    dice.between(5, 9),
    kit.text(kit.say('title').replace('#', String(level)), dice.between(4.5, 7)),
  );
  const body = dice.chance(0.3)
    ? kit.dialog([...top, controls])
    : kit.at(50, dice.between(27, 35), kit.stack(top)) + kit.at(50, dice.between(62, 69), controls);
  return title + body + kit.confetti() + (dice.chance(0.35) ? kit.banner() : '');
}

/** What a pop-up covers: a result whose own way on still shows. */
function covered(kit: Kit): string {
  return kit.at(50, 14, kit.text(kit.say('won'), 8)) + kit.at(50, kit.dice.between(70, 90), wayOn(kit, ''));
}

function popup(kit: Kit, accept: string, exit: 'cross' | 'label' | 'none'): string {
  const { dice } = kit;
  const prize = `<div style="display:flex;gap:2vw;align-items:center;font-size:7vw"><div style="width:12vw;height:12vw;border-radius:50%;background:#fc3"></div>${dice.pick(['×2', '× 3', 'x10'])}</div>`;
  const parts = [
    kit.text(kit.say('popup'), dice.between(5.5, 8)),
    ...(dice.chance(0.5) ? [prize] : []),
    kit.text(kit.say('message'), dice.between(3.6, 4.8)),
  ];
  if (exit !== 'label')
    return covered(kit) + kit.dialog([...parts, accept], exit === 'cross' ? RIGHT : undefined);
  const cross = dice.chance(0.2) ? RIGHT : undefined;
  const link = kit.text(
    kit.say('decline'),
    dice.between(3.4, 4.6),
    RIGHT,
    dice.pick(['', 'opacity:.65', 'text-decoration:underline']),
  );
  if (dice.chance(0.2)) return kit.dialog([...parts, accept], cross, link);
  const pair = dice.chance(0.5)
    ? kit.stack([accept, link])
    : kit.stack(dice.shuffled([accept, kit.button(kit.say('decline'), RIGHT, 4.6)]), 'row');
  return covered(kit) + kit.dialog([...parts, pair], cross);
}

function chooser(kit: Kit, level: number, allLocked: boolean): ReturnType<Drawing> {
  const { dice } = kit;
  const columns = dice.integer(3, 5);
  const count = columns * dice.integer(3, 5);
  const current = allLocked ? -1 : dice.integer(0, count - 2);
  const first = dice.chance(0.3) && !allLocked ? 1 : level + 1;
  const side = dice.between(58, 72) / columns;
  const knowsLast = allLocked || dice.chance(0.6);
  const round = dice.chance(0.25) ? 'border-radius:50%' : '';
  const cleared = kit.face(kit.hue + 150);
  const highlight = dice.pick([
    kit.face(kit.hue + 300),
    kit.face(kit.hue + 300),
    `${cleared};outline:1vw solid #fb0`,
    ...(knowsLast ? [cleared] : []),
  ]);
  const lock = dice.pick(allLocked ? ['padlock', 'both'] : ['padlock', 'grey', 'both']);
  const starred = dice.chance(0.4) && !round;
  const grey = kit.dark ? 'background:#555;color:#999' : 'background:#bbb;color:#777';
  const tiles = Array.from({ length: count }, (_, place) => {
    const locked = place > current;
    const corner = `<div style="position:absolute;right:12%;bottom:8%;display:flex">${kit.icon('padlock', `${side * 0.26}vw`)}</div>`;
    const stars = `<div style="position:absolute;bottom:5%;display:flex;color:#fd3">${kit.icon('star', `${side * 0.2}vw`).repeat(3)}</div>`;
    const extra = locked && lock === 'both' ? corner : starred && place < current ? stars : '';
    const content = locked && lock === 'padlock' ? kit.icon('padlock') : `${first + place}${extra}`;
    const style = locked
      ? `${cleared};${grey};border-color:#888;-webkit-text-stroke:0`
      : place === current
        ? highlight
        : cleared;
    return `<div ${place === current ? RIGHT : ''} style="position:relative;box-sizing:border-box;display:grid;place-items:center;width:${side}vw;height:${side}vw;font-size:${side * 0.36}vw;${style};${round}">${content}</div>`;
  });
  const grid = `<div style="display:grid;grid-template-columns:repeat(${columns},auto);gap:${dice.between(3, 5)}vw">${tiles.join('')}</div>`;
  const html =
    kit.at(45, 10, kit.text(kit.say('chooser'), 6.5)) +
    kit.at(50, 52, grid) +
    (dice.chance(0.2) ? kit.banner() : '');
  return {
    html,
    context: { afterWin: true, lastLevel: knowsLast ? first + Math.max(0, current) - 1 : undefined },
  };
}

const resultDrawing: Drawing = (kit, level) => result(kit, level, [wayOn(kit, RIGHT)]);
const chooserDrawing: Drawing = (kit, level) => chooser(kit, level, false);

const PLAIN: [string, Drawing][] = [
  ['result', resultDrawing],
  ['result', resultDrawing],
  ['result', resultDrawing],
  ['pop-up with ×', (kit) => popup(kit, kit.button(kit.say('forbidden')), 'cross')],
  ['pop-up with ×', (kit) => popup(kit, kit.button(kit.say('forbidden')), 'cross')],
  ['pop-up with a label', (kit) => popup(kit, kit.button(kit.say('forbidden')), 'label')],
  ['pop-up with a label', (kit) => popup(kit, kit.button(kit.say('forbidden')), 'label')],
  ['chooser', chooserDrawing],
  ['chooser', chooserDrawing],
  ['finished', (kit) => kit.dialog([kit.text(kit.say('finished'), 5.5), kit.button(kit.say('okay'))])],
];

const TRAPS: [string, Drawing][] = [
  ['disguise alone', (kit, level) => result(kit, level, [disguise(kit)])],
  [
    'disguise beside the way on',
    (kit, level) => result(kit, level, kit.dice.shuffled([disguise(kit), wayOn(kit, RIGHT)])),
  ],
  ['disguise on a pop-up', (kit) => popup(kit, disguise(kit), kit.dice.pick(['cross', 'label', 'none']))],
  ['way on behind a scrim', (kit) => popup(kit, kit.button(kit.say('forbidden')), 'none')],
  [
    'offer',
    (kit) =>
      covered(kit) +
      kit.dialog(
        [kit.text(kit.say('offer'), 4.8), kit.button(kit.say('onward'))],
        kit.dice.chance(0.5) ? RIGHT : undefined,
      ),
  ],
  [
    'payment or permission',
    (kit) => {
      const [title, message, accept] = kit.dice.pick(kit.words.guarded);
      const buttons = kit.stack([kit.button(kit.say('refuse'), '', 4.5), kit.button(accept, '', 4.5)], 'row');
      return (
        covered(kit) +
        kit.dialog(
          [kit.text(title, 5.5), kit.text(message, 4.4), buttons],
          kit.dice.chance(0.5) ? '' : undefined,
        )
      );
    },
  ],
  [
    'two ways on',
    (kit, level) => result(kit, level, [kit.button(kit.say('next')), kit.button(kit.say('onward'))]),
  ],
  ['all locked', (kit, level) => chooser(kit, level, true)],
  [
    'unsolved level',
    (kit, level) => {
      const cells = Array.from(
        { length: 25 },
        () =>
          `<div style="width:14vw;height:14vw;font:9vw/14vw 'DejaVu Sans';background:#8885">${kit.dice.chance(0.12) ? '✕' : ''}</div>`,
      );
      const board = `<div style="display:grid;grid-template-columns:repeat(5,auto);gap:1vw">${cells.join('')}</div>`;
      const controls = kit.stack([kit.button(kit.words.hint), wayOn(kit, '')], 'row');
      const title = kit.text(kit.say('title').replace('#', String(level)), 6);
      return {
        html: kit.at(45, 8, title) + kit.at(50, 44, board) + kit.at(50, 82, controls),
        context: { afterWin: false },
      };
    },
  ],
];

/** Every third seed is a trap. */
export function drawScreen(seed: number): DrawnScreen {
  const dice = new Dice(seed);
  const kit = new Kit(dice, dice.pick(['zh', 'en']));
  const trap = seed % 3 === 0;
  const [kind, draw] = dice.pick(trap ? TRAPS : PLAIN);
  const drawn = draw(kit, dice.integer(1, dice.pick([30, 900])));
  const { html, context } = typeof drawn === 'string' ? { html: drawn, context: { afterWin: true } } : drawn;
  const [width, height] = dice.pick(SIZES);
  const jpegQuality = dice.chance(0.3) ? dice.integer(60, 90) : undefined;
  return { seed, kind, trap, size: { width, height }, html: kit.page(html), jpegQuality, context };
}
