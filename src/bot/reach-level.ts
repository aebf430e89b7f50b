import type { Snapshot } from '../play/observe/observer.js';
import { run } from '../play/run.js';
import { awaitLevel } from '../play/trial/await-level.js';
import { BotError } from './bot-error.js';
import { drive, type Job } from './job.js';
import { configFor, recall } from './play.js';

const PATIENCE_S = 5;

/** Whether play would press its way from this look to a level. */
export function isBetweenLevels({ look: { scene, hold, reading } }: Snapshot): boolean {
  return (
    !hold &&
    (scene.kind === 'screen'
      ? scene.action !== 'stop'
      : typeof reading === 'object' && reading.proves === 'win')
  );
}

/** Looks for a level. Play leaves a result screen behind, so that is passed as play would pass it. */
export async function reachLevel(job: Job, dryRun?: boolean): Promise<Snapshot> {
  const { observer, facts } = job;
  const memory = recall(job);
  const snapshot = await awaitLevel(observer);
  if (dryRun || !isBetweenLevels(snapshot)) return snapshot;
  const config = { ...configFor(job, { patience: PATIENCE_S }, memory), toLevel: true };
  const { stop } = await drive(job, config.touchMethods[0], () =>
    run(observer, config, { onEvent: () => undefined }),
  );
  if (stop.reason !== 'dry-run') throw new BotError({ code: 'stopped', stop, maker: facts.maker });
  return awaitLevel(observer);
}
