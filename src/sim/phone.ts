import { SimulatedGame, THEMES } from './game/game.js';
import type { GameOptions } from './game/options.js';
import type { SystemOptions } from './options.js';
import { Popup, VIDEO_OFFER } from './screen/popup.js';
import { COMMANDS } from './shell/shell.js';
import { System } from './system.js';
import { Services } from './wire/services.js';

/** An Android phone with a game open. */
export class SimulatedPhone {
  readonly serial: string;
  readonly link = 'device';
  readonly services: Services;
  readonly #system: System;

  constructor({ game, ...options }: SystemOptions & { readonly game: GameOptions }) {
    const theme = THEMES[game.name ?? 'yibihua'];
    this.#system = new System(options, (stage, timeline) => ({
      surface: new SimulatedGame(theme, game, stage, timeline),
      activity: theme.activity,
    }));
    this.serial = this.#system.serial;
    this.services = new Services(this.#system, COMMANDS);
  }

  /** One that no profile knows. */
  showPopup(): void {
    this.#system.windows.open('popup', { surface: new Popup(VIDEO_OFFER, 1, this.#system) });
  }
}
