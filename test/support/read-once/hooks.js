/** A hook of Node's module loader. The play loop gets the board reader that remembers, and all else the bare one. */
export function resolve(specifier, context, next) {
  const isForPlay = specifier.endsWith('/vision/read-board.js') && context.parentURL.includes('/dist/play/');
  return next(isForPlay ? new URL('boards.js', import.meta.url).href : specifier, context);
}
