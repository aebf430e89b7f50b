// Reading a picture is most of what a run costs, and runs show the same pictures over and over.
// So a test worker has the real code read each one once. Nothing is kept from one test run to the next.
import { createHash } from 'node:crypto';

let isOn = true;

/** For a function whose answer depends on nothing but a frame and some plain data. */
export function remembered(read) {
  const answers = new Map();
  return (frame, ...more) => {
    if (!isOn) return read(frame, ...more);
    const about = JSON.stringify([frame.width, frame.height, more]);
    const key = createHash('sha1').update(frame.data).update(about).digest('base64');
    if (!answers.has(key)) answers.set(key, read(frame, ...more));
    const answer = answers.get(key);
    return answer instanceof Promise ? answer.then((late) => structuredClone(late)) : structuredClone(answer);
  };
}

/** Meanwhile every picture is read anew. */
export async function withoutRemembering(work) {
  isOn = false;
  try {
    return await work();
  } finally {
    isOn = true;
  }
}
