import { useEffect, useRef, useState } from 'preact/hooks';

/** Takes a file that is dropped or pasted anywhere on the page. Returns whether one is being dragged over it. */
export function useDroppedFile(onFile: (file: File) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const latest = useRef(onFile);
  latest.current = onFile;
  useEffect(() => {
    const ended = new AbortController();
    const { signal } = ended;
    const take = (event: Event, transfer: DataTransfer | null): void => {
      const file = transfer?.files[0];
      setDragging(false);
      if (!file) return;
      event.preventDefault();
      latest.current(file);
    };
    const hover = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(true);
    };
    document.addEventListener('dragover', hover, { signal });
    document.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setDragging(false), {
      signal,
    });
    document.addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    document.addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    return () => ended.abort();
  }, []);
  return dragging;
}
