import { z } from 'zod';
import { sendAlert } from '../alerts/send.js';
import type { Fleet } from '../bot/window/fleet.js';
import { ALERT_FORMATS, isWebAddress } from '../store/alert-target.js';
import { choicesSchema, goalSchema } from '../store/settings.js';
import { alertText } from '../text/alerts.js';
import type { Language } from '../text/catalogue.js';
import { usageText } from '../text/usage.js';
import { badInput } from '../text/worded-error.js';
import { call, type Routes } from './call.js';
import { sessionOf } from './status.js';
import type { WindowSettings } from './window-settings.js';

const alertAnswer = z.object({ address: z.string(), format: z.enum(ALERT_FORMATS).optional() });

/** With no address typed, the saved one is tried. One that fails is kept only where it replaces none. */
async function testAlert(
  settings: WindowSettings,
  { address: typed, format }: z.output<typeof alertAnswer>,
  language: Language,
): Promise<void> {
  const saved = settings.read().alert;
  // A Chinese keyboard gives full-width signs.
  const address = typed.normalize('NFKC').trim() || (saved?.address ?? '');
  if (!isWebAddress(address)) throw badInput('usage', (wanted) => usageText[wanted].expectWebAddress);
  const { testTitle: title, testBody: body } = alertText[language];
  const event = { event: 'test', message: alertText.en.testBody };
  const failure = await sendAlert({ address, format }, { title, body, event });
  const isKept = !failure || !saved;
  if (isKept || (address === saved.address && format === saved.format)) settings.alertFailure = failure;
  settings.change(() => (isKept ? { alert: { address, format }, language } : {}));
  if (failure)
    throw badInput(failure.code, (wanted) =>
      [alertText[wanted].failure(failure), ...(isKept ? [] : [alertText[wanted].unchanged])].join('\n'),
    );
}

export function settingsRoutes(fleet: Fleet, settings: WindowSettings): Routes {
  return {
    settings: (context, next) => {
      const port = Number(new URL(context.req.url).port);
      return call(choicesSchema, (choices) =>
        settings.change(() => (choices.notify ? { ...choices, port } : choices)),
      )(context, next);
    },
    goal: call(z.object({ phone: z.string(), goal: goalSchema }), ({ phone, goal }) =>
      settings.keepGoal(sessionOf(fleet, phone), goal),
    ),
    'alert/test': call(alertAnswer, (answer, language) => testAlert(settings, answer, language)),
    'alert/remove': call(z.unknown(), () => {
      settings.alertFailure = undefined;
      settings.change(() => ({ alert: undefined }));
    }),
  };
}
