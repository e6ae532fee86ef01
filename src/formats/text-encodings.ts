import { InputError, quote } from '../rules/errors.ts';

/** The encodings that the tile sets' languages are saved in, by the script or region that each is for. */
export const ENCODINGS = {
  unicode: ['utf-8', 'utf-16le', 'utf-16be'],
  western: ['windows-1252', 'macintosh'],
  central: ['windows-1250', 'iso-8859-2'],
  cyrillic: ['windows-1251', 'koi8-r', 'iso-8859-5'],
  greek: ['windows-1253', 'iso-8859-7'],
  turkish: ['windows-1254'],
  arabic: ['windows-1256', 'iso-8859-6'],
} as const;

/** Takes any label of the WHATWG Encoding Standard, such as `latin1`. */
export function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding);
  } catch {
    const message = `there is no encoding ${quote(encoding)}; use one such as utf-8, utf-16le, latin1 or windows-1250`;
    throw new InputError('unknown-encoding', message, { encoding });
  }
}
