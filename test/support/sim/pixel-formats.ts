interface Format {
  /** Android's number for it. */
  readonly code: number;
  readonly bytes: number;
  /** Left out where the painted bytes are already right. */
  readonly write?: (out: DataView, at: number, red: number, green: number, blue: number) => void;
}

/** Each byte as a half-precision float from 0 to 1. */
const HALVES = Uint16Array.from({ length: 256 }, (_, byte) => {
  if (byte === 0) return 0;
  const exponent = Math.floor(Math.log2(byte / 255));
  return ((exponent + 15) << 10) + Math.round((byte / 255 / 2 ** exponent - 1) * 1024);
});

const tenBits = (byte: number): number => (byte << 2) | (byte >> 6);

const FORMATS = {
  RGBA_8888: { code: 1, bytes: 4 },
  // The unused byte is zero, so a reader that takes it for alpha sees nothing.
  RGBX_8888: {
    code: 2,
    bytes: 4,
    write: (out, at, r, g, b) => out.setUint32(at, (r << 24) | (g << 16) | (b << 8)),
  },
  RGB_888: {
    code: 3,
    bytes: 3,
    write(out, at, r, g, b) {
      out.setUint16(at, (r << 8) | g);
      out.setUint8(at + 2, b);
    },
  },
  RGB_565: {
    code: 4,
    bytes: 2,
    write: (out, at, r, g, b) => out.setUint16(at, ((r >> 3) << 11) | ((g >> 2) << 5) | (b >> 3), true),
  },
  BGRA_8888: {
    code: 5,
    bytes: 4,
    write: (out, at, r, g, b) => out.setUint32(at, (b << 24) | (g << 16) | (r << 8) | 255),
  },
  RGBA_F16: {
    code: 22,
    bytes: 8,
    write(out, at, r, g, b) {
      out.setUint32(at, HALVES[r] | (HALVES[g] << 16), true);
      out.setUint32(at + 4, HALVES[b] | (HALVES[255] << 16), true);
    },
  },
  RGBA_1010102: {
    code: 43,
    bytes: 4,
    write: (out, at, r, g, b) =>
      out.setUint32(at, tenBits(r) | (tenBits(g) << 10) | (tenBits(b) << 20) | (3 << 30), true),
  },
} satisfies Record<string, Format>;

export type PixelFormat = keyof typeof FORMATS;

export function convertPixels(rgba: Buffer, format: PixelFormat): { code: number; pixels: Buffer } {
  const { code, bytes, write }: Format = FORMATS[format];
  if (!write) return { code, pixels: rgba };
  const pixels = Buffer.alloc((rgba.length / 4) * bytes);
  const out = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
  for (let i = 0, at = 0; i < rgba.length; i += 4, at += bytes)
    write(out, at, rgba[i], rgba[i + 1], rgba[i + 2]);
  return { code, pixels };
}
