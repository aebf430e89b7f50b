export function styleSheet({ palette, font, buttons, place, panel }) {
  const filled = `border: 0; background: ${palette.button}; color: #fff;`;
  const button = {
    plain: 'padding: 5px 10px;',
    filled: `${filled} padding: 10px 13px; border-radius: 6px;`,
    pill: `${filled} padding: 9px 15px; border-radius: 30px;`,
    icon: `border: 0; background: none; color: ${palette.text}; padding: 2px 12px; font-size: 30px;`,
  }[buttons];
  const [above, below] = { high: [0, 1], middle: [1, 1], low: [1, 0.08] }[place];
  return `
    * { box-sizing: border-box; touch-action: none; user-select: none; -webkit-tap-highlight-color: transparent; }
    body { margin: 0; padding: 22px 0 16px; height: 100vh; overflow: hidden; display: flex; gap: 8px;
      flex-direction: column; align-items: center; font: 14px ${font}; color: ${palette.text};
      background: ${palette.background}; }
    body > * { flex: none; }
    h1, h2, p { margin: 0; }
    h1 { font-size: 24px; }
    #above { flex: ${above}; }
    #below { flex: ${below}; }
    #panel { padding: ${panel ? 10 : 0}px; border-radius: 12px; background: ${panel ? palette.panel : 'none'}; }
    canvas { display: block; }
    nav, #message { display: flex; gap: 8px; flex-wrap: wrap; align-items: center; justify-content: center; }
    #message { height: 46px; font-size: 17px; font-weight: bold; }
    button { font: 14px ${font}; outline: 0; pointer-events: none; }
    nav button { ${button} }
    small { font-size: 11px; }
    #message button, #dialog button { ${filled} padding: 7px 12px; border-radius: 8px; }
    #dialog .minor, #message .minor { background: #e4e4e4; color: #333; font-size: 13px; }
    #message .major { padding: 11px 20px; }
    #veil { position: fixed; inset: 0; background: rgb(0 0 0 / 55%); display: grid; place-items: center; }
    #dialog { width: 260px; padding: 26px; border-radius: 14px; background: #fff; color: #222; display: grid;
      gap: 18px; justify-items: center; }
    #dialog .major { width: 190px; padding: 14px; font-size: 19px; }
  `;
}
