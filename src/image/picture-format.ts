/** Each format's first bytes, read as Latin-1. Short marks are followed up, so that no text file matches. */
const SIGNATURES: readonly (readonly [name: string, matches: (head: string) => boolean])[] = [
  ['PNG', (head) => head.startsWith('\x89PNG')],
  ['JPEG', (head) => head.startsWith('\xff\xd8\xff')],
  ['WebP', (head) => head.startsWith('RIFF') && head.startsWith('WEBP', 8)],
  ['GIF', (head) => /^GIF8[79]a/.test(head)],
  ['BMP', (head) => head.startsWith('BM') && head.startsWith('\0\0\0', 15)],
  ['TIFF', (head) => head.startsWith('II*\0') || head.startsWith('MM\0*')],
  ['AVIF', (head) => /^ftypavi[fs]/.test(head.slice(4))],
  ['HEIC', (head) => /^ftyp(hei[cxms]|hev[cxms]|m[is]f1)/.test(head.slice(4))],
  ['JPEG XL', (head) => head.startsWith('\xff\x0a') || head.startsWith('\0\0\0\x0cJXL ')],
  ['JPEG 2000', (head) => head.startsWith('\0\0\0\x0cjP  ')],
  ['PSD', (head) => head.startsWith('8BPS\0')],
  ['SVG', (head) => /^\s*(<\?xml[^>]*>\s*)?<(svg|!DOCTYPE svg)/.test(head)],
];

export function pictureFormat(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 128));
  return SIGNATURES.find(([, matches]) => matches(head))?.[0];
}
