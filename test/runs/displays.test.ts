import { describe, expect, it } from 'vitest';
import { isBlack } from '../../src/device/frame.js';
import { traces } from '../support/phones.js';
import { tiny } from '../support/tiny.js';

const [FIRST_PANEL, SECOND_PANEL] = ['4619827677550801152', '4619827677550801153'];

describe('a phone with two displays', () => {
  it.for([
    ['beside a protected app', 'beside-protected', 14, {}],
    ["on one of MuMu's own, with --display", 'keep-alive', 12, { display: SECOND_PANEL }],
    ['there, by taps', 'keep-alive', 12, { touch: 'tap' }],
    ['there, out of the reach of monkey', 'keep-alive', 11, {}],
    ['on the main one, though captures take the rear one', 'rear-default', 16, {}],
  ] as const)('plays the game %s', async ([, displays, android, options]) => {
    const { phone, play } = tiny({ android, quirks: { displays } });
    const before = traces(phone);
    const { code } = await play({ levels: 1, ...options });
    expect([code, phone.game.wins, phone.wrongTouches, traces(phone)]).toEqual([0, 1, [], before]);
  });

  it('touches nothing when the game changes display between the look and the touch', async () => {
    const { phone, connect, play } = tiny();
    const bot = await connect();
    bot.on('event', ({ event }) => {
      if (event === 'board') phone.quirks.displays = 'beside-protected';
    });
    expect([(await play({ levels: 1 }, bot)).code, phone.wrongTouches]).toEqual([0, []]);
  });

  it('plays on when the second display closes while it is being asked about', async () => {
    const { phone, play } = tiny();
    phone.once('win', () => {
      phone.quirks.displays = 'beside-protected';
      phone.on('command', (command) => {
        if (command.endsWith('dumpsys display')) phone.after(0, () => delete phone.quirks.displays);
      });
    });
    expect([(await play({ levels: 2 })).code, phone.wrongTouches]).toEqual([0, []]);
  });

  it("takes no frame of the protected app for the game's", async () => {
    const { connect, play } = tiny({ quirks: { displays: 'beside-protected' } });
    const bot = await connect();
    const black = new Set<boolean>();
    bot.on('frame', (frame) => black.add(isBlack(frame)));
    await play({ dryRun: true }, bot);
    expect([...black]).toEqual([false]);
  });

  it('follows the main display to the other panel when the phone is folded', async () => {
    const { phone, play } = tiny({ quirks: { displays: 'lit-default' } });
    phone.once('win', () => {
      phone.quirks.displays = 'dark-default';
    });
    expect([(await play({ levels: 2 })).code, phone.wrongTouches]).toEqual([0, []]);
  });

  it('keeps to the display that was named, and does not take the game on the other for its own', async () => {
    const { phone, play } = tiny({ quirks: { displays: 'keep-alive' } });
    const { code, stderr } = await play({ display: FIRST_PANEL, patience: 1 });
    expect([code, stderr, phone.touches]).toEqual([4, expect.stringContaining('app.lawnchair'), []]);
    await expect(play({ display: '77' })).rejects.toMatchObject({ code: 'no-such-display' });
  });

  it('refuses a touch method that cannot reach the game', async () => {
    const { phone, play } = tiny({ quirks: { displays: 'keep-alive' } });
    const { code, stderr } = await play({ touch: 'monkey' });
    expect([code, stderr, phone.touches]).toEqual([3, expect.stringMatching(/display 2.*--touch/), []]);
  });

  it.for([
    [14, 'virtual'],
    [9, 'keep-alive'],
  ] as const)('refuses on Android %i a display that cannot be captured', async ([android, displays]) => {
    const { phone, play } = tiny({ android, quirks: { displays } });
    await expect(play()).rejects.toMatchObject({ code: 'display-unseen' });
    expect(phone.touches).toEqual([]);
  });

  it("has doctor and teach look at the game's display", async () => {
    const { phone, diagnose, connect } = tiny({ quirks: { displays: 'keep-alive' } });
    const checks = await diagnose();
    expect(checks.filter(({ status }) => status !== 'ok')).toEqual([]);
    expect(checks.find(({ check }) => check === 'displays').message).toContain(`touching ${SECOND_PANEL}`);
    const { frame } = await (await connect()).screen();
    expect([...frame.data.subarray(0, 3)]).toEqual([...phone.screenshot().data.subarray(0, 3)]);
  });
});

describe('asking the phone', () => {
  it.for([undefined, 'keep-alive'] as const)(
    'takes two short dumps a status, with displays %s',
    async (displays) => {
      const { phone, play } = tiny({ quirks: { displays } });
      await play({ levels: 1 });
      const times = (command: string) =>
        phone.commands.filter((one) => one === `shell:dumpsys ${command}`).length;
      expect(times('window displays')).toBe(times('window policy'));
      expect(['power', 'SurfaceFlinger --display-id', 'display'].map(times)).toEqual([
        1,
        1,
        displays ? 1 : 0,
      ]);
    },
  );

  it('still hears that the screen has gone off, and that the control centre is open', async () => {
    const { phone, play } = tiny({ quirks: { miui: true } });
    phone.once('win', () => phone.turnScreenOff(2500));
    phone.pullShade(2500);
    const { events } = await play({ levels: 2 });
    expect(events('paused').map(({ hold }) => hold.kind)).toEqual(['shade', 'asleep']);
    expect(phone.wrongTouches).toEqual([]);
  });

  it.for([
    ['vmos', 'raw'],
    ['vmos', 'png'],
    ['linker', 'gzip'],
  ] as const)('skips the text that %s prints ahead of a %s frame', async ([chatter, capture]) => {
    const { play } = tiny({ quirks: { chatter } });
    const { code, events } = await play({ dryRun: true, capture });
    expect([code, events('board').length]).toEqual([0, 1]);
  });

  it.for([10, 8])('plays on MIUI with Android %i, whose tools all print an exception', async (android) => {
    const { play } = tiny({ android, quirks: { miui: true, monkey: android === 10 ? 'broken' : undefined } });
    const { code, events } = await play({ levels: 1 });
    expect([code, events('touch-method').map(({ method }) => method)]).toEqual([
      0,
      android === 10 ? ['motionevent'] : [],
    ]);
  });

  it.for([{ touches: 'refused' }, { monkey: 'already-registered', motionevent: 'broken' }] as const)(
    'gives the remedy before any Java exception, with %o',
    async (quirks) => {
      const { play, diagnose } = tiny({ maker: 'Xiaomi', quirks });
      const options = { touch: quirks.monkey && 'monkey' } as const;
      const findings = (await diagnose(options)).map(({ message }) => message).join('\n');
      for (const said of [(await play(options)).stderr, findings])
        expect(said.split(/java\.|Exception/)[0]).toContain('Security settings');
    },
  );
});
