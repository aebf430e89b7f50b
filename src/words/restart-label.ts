import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { boxCentre, type Frame } from '../device/frame.js';
import { gapAcross, grown, onOneRow } from '../pixels/boxes.js';
import { inCapsule } from './capsule.js';
import { isForbidden } from './meaning.js';
import type { TextReader } from './reader.js';
import { skeleton, spelledAlike } from './spelling.js';
import type { Press } from './verdict.js';

const LABELS = new URL('../../calibration/restart/labels.json', import.meta.url);

export function meansRestart(text: string): boolean {
  const labels = z.array(z.string()).parse(JSON.parse(readFileSync(LABELS, 'utf8')));
  return !/\d/.test(text) && labels.some((label) => spelledAlike(skeleton(text), skeleton(label)));
}

/** The one button of a level whose whole label means "restart". Any count or price beside it rules it out. */
export async function findRestartLabel(
  frame: Frame,
  reader: Pick<TextReader, 'read'>,
): Promise<Omit<Press, 'action'> | undefined> {
  const lines = await reader.read(frame);
  const free = lines.filter(
    (line) =>
      meansRestart(line.text) &&
      !inCapsule(frame, boxCentre(line.box)) &&
      !lines.some(
        ({ text, box }) =>
          onOneRow(box, line.box) &&
          gapAcross(box, line.box) < line.box.height &&
          (/\d/.test(text) || isForbidden(text)),
      ),
  );
  if (free.length !== 1) return undefined;
  const [{ text, box }] = free;
  return { point: boxCentre(box), box: grown(box, box.height / 4), labelBox: box, why: text };
}
