import { useEffect, useRef, useState } from 'preact/hooks';
import type { LivePicture, PhoneView } from '../../views.js';
import { post } from '../server.js';
import { isVisible } from '../view.js';

/** Each picture costs the bot's process a few milliseconds, and this computer a repaint. */
const LEAST_GAP_MS = 600;

/** The phone's screen, fetched only when it has changed and the page can be seen. */
export function usePicture({ key, pictureId }: PhoneView): LivePicture | undefined {
  const visible = isVisible.value;
  const [picture, setPicture] = useState<LivePicture>();
  const [resting, setResting] = useState(false);
  const hiddenAt = useRef(0);
  useEffect(() => {
    if (pictureId === undefined) {
      hiddenAt.current++;
      setPicture(undefined);
    }
    if (pictureId === undefined || resting || !visible || pictureId === picture?.id) return;
    const askedAt = hiddenAt.current;
    setResting(true);
    void post<LivePicture>('picture', { phone: key })
      // One that arrives after the game has left the front is dropped.
      .then((fresh) => fresh.src && askedAt === hiddenAt.current && setPicture(fresh))
      .catch(() => undefined)
      .then(() => setTimeout(() => setResting(false), LEAST_GAP_MS));
  }, [key, pictureId, visible, resting, picture]);
  return pictureId === undefined ? undefined : picture;
}
