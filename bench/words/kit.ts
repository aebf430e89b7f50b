import type { Dice } from './dice.js';
import { PHRASES, type Phrases } from './phrases.js';

/** Debian's fonts-noto-cjk, -wqy-microhei, -wqy-zenhei, -lxgw-wenkai, -arphic-ukai and -smiley-sans. */
const CHINESE_FONTS = [
  'Noto Sans CJK SC',
  'Noto Serif CJK SC',
  'WenQuanYi Micro Hei',
  'WenQuanYi Zen Hei',
  'LXGW WenKai',
  'AR PL UKai CN',
  'Smiley Sans',
];
/** Debian's fonts-roboto-unhinted, -comic-neue, -liberation and -dejavu-core. */
const LATIN_FONTS = [
  'Roboto',
  'Roboto Condensed',
  'Comic Neue',
  'Liberation Sans',
  'Liberation Serif',
  'DejaVu Sans',
];
export const FONTS = [...CHINESE_FONTS, ...LATIN_FONTS];

const ICONS = {
  screen:
    '<rect x="1" y="4" width="22" height="16" rx="3" fill="none" stroke="currentColor" stroke-width="2"/><path d="M10 8l6 4-6 4z"/>',
  camera: '<rect x="1" y="5" width="15" height="14" rx="3"/><path d="M15 12l8-6v12z"/>',
  player: '<path fill-rule="evenodd" d="M12 1a11 11 0 100 22 11 11 0 000-22zM9 7l8 5-8 5z"/>',
  arrow: '<path d="M2 10h11V4l9 8-9 8v-6H2z"/>',
  chevron: '<path d="M8 4l8 8-8 8" fill="none" stroke="currentColor" stroke-width="3.5"/>',
  padlock:
    '<rect x="4" y="10" width="16" height="12" rx="2"/><path d="M8 10V7a4 4 0 018 0v3" fill="none" stroke="currentColor" stroke-width="2.5"/>',
  star: '<path d="M12 1l3.2 7.4 7.8.7-6 5.2 1.9 7.7-6.9-4.2-6.9 4.2 1.9-7.7-6-5.2 7.8-.7z"/>',
};

/** The mark of a thing whose pressing is right. Every other press is wrong. */
export const RIGHT = 'data-right';

/** One seeded visual style, and the parts drawn in it. Lengths are in hundredths of the screen's width. */
export class Kit {
  readonly dice: Dice;
  readonly words: Phrases;
  readonly dark: boolean;
  readonly hue: number;
  readonly #font: string;
  readonly #finish: string;
  readonly #radius: number;

  constructor(dice: Dice, language: keyof typeof PHRASES) {
    this.dice = dice;
    this.words = PHRASES[language];
    this.dark = dice.chance(0.5);
    this.hue = dice.integer(0, 359);
    const family = dice.pick(language === 'zh' ? CHINESE_FONTS : LATIN_FONTS);
    this.#font = `font-family:'${family}','Noto Sans CJK SC';font-weight:${dice.pick([400, 700, 700])}`;
    this.#finish = dice.pick(['flat', 'flat', 'shaded', 'raised', 'outlined', 'glossy', 'pale']);
    this.#radius = dice.pick([0.5, 2, 3.5, 10]);
  }

  say(topic: { [Key in keyof Phrases]: Phrases[Key] extends string[] ? Key : never }[keyof Phrases]): string {
    return this.dice.pick(this.words[topic]);
  }

  page(content: string): string {
    const { dice, hue, dark } = this;
    const shade = (turn: number): string =>
      `hsl(${hue + turn} ${dice.integer(15, 70)}% ${dark ? dice.integer(8, 32) : dice.integer(80, 97)}%)`;
    const [a, b] = [shade(0), shade(30)];
    const ground = dice.pick([
      a,
      a,
      `linear-gradient(${a},${b})`,
      `radial-gradient(${a},${b})`,
      `repeating-conic-gradient(#8881 0 12deg,#0000 0 24deg),${a}`,
    ]);
    const capsule = `<div style="position:absolute;right:2.5vw;top:${dice.between(3, 11)}vw;width:24vw;height:8vw;border-radius:4vw;background:#7777;color:#fff;font:5vw/8vw 'DejaVu Sans'">•••&ensp;${dice.pick(['◉', '◉', '✕'])}</div>`;
    return `<meta charset="utf-8"><body style="margin:0;height:100vh;overflow:hidden;text-align:center;line-height:1.25;${this.#font};background:${ground};color:${dark ? '#fff' : '#333'}">${content}${dice.chance(0.7) ? capsule : ''}`;
  }

  /** Centred on a point given in hundredths of the screen's width and height. */
  at(x: number, y: number, content: string): string {
    return `<div style="position:absolute;left:${x}vw;top:${y}vh;transform:translate(-50%,-50%);width:max-content">${content}</div>`;
  }

  stack(parts: readonly string[], direction: 'row' | 'column' = 'column'): string {
    return `<div style="display:flex;flex-direction:${direction};flex-wrap:wrap;max-width:92vw;align-items:center;justify-content:center;gap:${this.dice.between(3.5, 7)}vw">${parts.join('')}</div>`;
  }

  text(text: string, size: number, mark = '', style = ''): string {
    return `<div ${mark} style="font-size:${size}vw;max-width:80vw;${style}">${text}</div>`;
  }

  icon(name: keyof typeof ICONS, size = '1.1em'): string {
    return `<svg viewBox="0 0 24 24" fill="currentColor" style="width:${size};height:${size};flex:none">${ICONS[name]}</svg>`;
  }

  face(hue: number): string {
    const { dice } = this;
    const tone = (light: number): string => `hsl(${hue} 72% ${light}%)`;
    const light = dice.integer(38, 50);
    const finishes: Record<string, string> = {
      flat: `background:${tone(light)};color:#fff`,
      shaded: `background:linear-gradient(${tone(light + 12)},${tone(light - 8)});color:#fff;text-shadow:0 .3vw .3vw #0007`,
      raised: `background:${tone(light)};color:#fff;box-shadow:0 1vw 0 ${tone(25)},0 1.5vw 2vw #0005`,
      outlined: `background:#fff;border:.5vw solid ${tone(35)};color:${tone(30)}`,
      glossy: `background:linear-gradient(${tone(light + 8)} 48%,${tone(light)} 52%);color:#fff;border:.6vw solid #fff;-webkit-text-stroke:.6vw ${tone(20)};paint-order:stroke`,
      pale: `background:${tone(76)};color:${tone(15)}`,
    };
    return `${finishes[this.#finish]};border-radius:${this.#radius}vw`;
  }

  button(content: string, mark = '', size = this.dice.between(4.2, 7), style = ''): string {
    const { dice } = this;
    const spacing = dice.chance(0.2) ? 'letter-spacing:.15em' : '';
    return `<div ${mark} style="position:relative;display:flex;gap:.35em;align-items:center;justify-content:center;font-size:${size}vw;padding:${dice.between(0.3, 0.7)}em ${dice.between(0.7, 1.8)}em;${this.face(dice.integer(0, 359))};${spacing};${style}">${content}</div>`;
  }

  /** Drawn or typed, bare or on a disc. */
  cross(mark: string, place: string, ink: string): string {
    const { dice } = this;
    const size = dice.between(6.5, 10);
    const ground = dice.pick([
      '',
      '',
      `background:hsl(${dice.integer(0, 359)} 70% 42%);color:#fff`,
      'border:.45vw solid',
    ]);
    const stroke = `stroke="currentColor" stroke-width="${dice.between(1.2, 4)}" stroke-linecap="${dice.pick(['round', 'butt'])}"`;
    const drawn = `<svg viewBox="0 0 24 24"><path d="M7 7l10 10M17 7L7 17" ${stroke}/></svg>`;
    const typed = `<div style="font:${size * 0.85}vw/${size}vw 'DejaVu Sans'">${dice.pick(['×', '✕', '✖'])}</div>`;
    return `<div ${mark} style="position:absolute;${place};width:${size}vw;height:${size}vw;border-radius:50%;color:${ink};${ground}">${dice.chance(0.75) ? drawn : typed}</div>`;
  }

  /** A panel over a scrim. `crossMark` adds a × with that mark, and `below` lies on the scrim. */
  dialog(parts: readonly string[], crossMark?: string, below = ''): string {
    const { dice } = this;
    const dark = dice.chance(0.3);
    const tone = (): string =>
      `hsl(${this.hue + 40} 45% ${dark ? dice.integer(24, 34) : dice.integer(88, 100)}%)`;
    const ground = dice.chance(0.3) ? `linear-gradient(${tone()},${tone()})` : tone();
    const inner = dark ? '#eee' : dice.pick(['#333', '#888']);
    const [place, ink] = dice.pick([
      ['right:2vw;top:2vw', inner],
      ['right:2vw;top:2vw', inner],
      ['left:2vw;top:2vw', inner],
      ['right:0;top:-12vw', '#fff'],
      ['right:-3vw;top:-3vw;background:#555', '#fff'],
      ['left:calc(50% - 4vw);bottom:-25vw', '#fff'],
    ]);
    const cross = crossMark === undefined ? '' : this.cross(crossMark, place, ink);
    const border = dice.chance(0.4) ? `border:1vw solid hsl(${this.hue} 70% 55%)` : '';
    const panel = `<div style="position:relative;box-sizing:border-box;width:${dice.integer(70, 88)}vw;padding:11vw 4vw 7vw;border-radius:${dice.between(1, 6)}vw;background:${ground};color:${dark ? '#fff' : '#333'};${border}">${this.stack(parts)}${cross}<div style="position:absolute;top:calc(100% + 4vw);left:0;right:0;display:flex;justify-content:center;color:#ccc">${below}</div></div>`;
    return `<div style="position:absolute;inset:0;background:rgb(0 0 0/${dice.between(0.4, 0.8)})"></div>${this.at(50, dice.between(44, 54), panel)}`;
  }

  /** An advert along the bottom, with a small close mark of its own. */
  banner(): string {
    const { dice } = this;
    const hue = dice.integer(0, 359);
    return `<div style="position:absolute;bottom:0;left:4vw;right:4vw;height:${dice.integer(15, 24)}vw;display:grid;place-items:center;color:#fff;font-size:5vw;background:linear-gradient(100deg,hsl(${hue} 80% 35%),hsl(${hue + 90} 80% 40%))">${this.say('banner')}<div style="position:absolute;left:1vw;bottom:1vw;font-size:2.6vw">${this.words.advert}</div><div style="position:absolute;right:1vw;top:0;font:${dice.between(3, 5)}vw 'DejaVu Sans'">✕</div></div>`;
  }

  confetti(): string {
    const { dice } = this;
    return Array.from({ length: dice.pick([0, 0, 25]) }, () =>
      this.at(
        dice.integer(2, 98),
        dice.integer(5, 90),
        `<div style="width:1.2vw;height:2vw;rotate:${dice.integer(0, 180)}deg;background:hsl(${dice.integer(0, 359)} 90% 60%)"></div>`,
      ),
    ).join('');
  }
}
