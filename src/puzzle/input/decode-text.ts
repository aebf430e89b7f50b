// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells binary data from text
const CONTROL_CHARACTER = /[\u0000-\u0008\u000e-\u0019\u001b-\u001f]/;

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function likelyEncodings(bytes: Uint8Array): string[] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return ['utf-16le'];
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return ['utf-16be'];
  // GB18030 contains GBK. Latin-1 comes last because it accepts any bytes.
  if (!bytes.includes(0)) return ['utf-8', 'gb18030', 'latin1'];
  // UTF-16 with no mark: ASCII has its zero byte second in little-endian, first in big-endian.
  const zerosSecond = bytes.reduce((lead, byte, at) => (byte === 0 ? lead + (at % 2 || -1) : lead), 0);
  return zerosSecond > 0 ? ['utf-16le'] : ['utf-16be'];
}

/** The text of a file, however an editor saved it; undefined for binary data. */
export function decodeText(bytes: Uint8Array): string | undefined {
  for (const encoding of likelyEncodings(bytes)) {
    const text = decodeAs(encoding, bytes);
    if (text !== undefined) return CONTROL_CHARACTER.test(text) ? undefined : text;
  }
  return undefined;
}

/** Turns what a Chinese keyboard or a word processor types into the ASCII that was meant. */
export function toPlainSymbols(text: string): string {
  return (
    text
      .normalize('NFKC')
      // biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl+Z ends a file typed in a Windows console
      .replace(/[\p{Cf}\u001a]/gu, '')
      .replace(/[。·・]/g, '.')
      .replace(/、/g, ',')
      .replace(/[“”‘’']/g, '"')
  );
}
