/** Turns what a Chinese keyboard or a word processor types into the ASCII that was meant. */
export function toPlainSymbols(text: string): string {
  return (
    text
      .normalize('NFKC')
      // biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl+Z ends a file typed in a Windows console
      .replace(/\p{Cf}|\u001a|\ufe0f/gu, '')
      .replace(/[。·・]/g, '.')
      .replace(/、/g, ',')
      .replace(/[“”‘’']/g, '"')
  );
}
