import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What Notepad saves; GB18030 contains GBK. Offered more, the detector takes a short name for Western text. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'gb18030'];

/** The text of a file, however an editor saved it; undefined for binary data. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const options = { includeEncodings: ENCODINGS, noMatchEncoding: 'gb18030', maxBytes: bytes.length + 1 };
  const { encoding } = chardet.detect(bytes, options);
  return encoding === null ? undefined : iconv.decode(bytes, encoding);
}
