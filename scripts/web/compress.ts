import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

const CACHE = 'dist/cache/compressed';

/** Browsers accept brotli only over HTTPS, so a home network needs gzip too. */
const ENCODERS: Readonly<Record<string, (bytes: Buffer) => Promise<Buffer>>> = {
  br: (bytes) => promisify(brotliCompress)(bytes),
  gz: (bytes) => promisify(gzip)(bytes, { level: 9 }),
};

/** Puts `.br` and `.gz` copies beside each file that they make smaller. Brotli is slow, so results are kept by content. */
export async function compressFiles(paths: readonly string[]): Promise<void> {
  mkdirSync(CACHE, { recursive: true });
  const unused = new Set(readdirSync(CACHE));
  const jobs = paths.flatMap((path) => {
    const bytes = readFileSync(path);
    const hash = createHash('sha256').update(bytes).digest('hex');
    return Object.entries(ENCODERS).map(async ([extension, encode]) => {
      const cached = join(CACHE, `${hash}.${extension}`);
      unused.delete(`${hash}.${extension}`);
      if (!existsSync(cached)) writeFileSync(cached, await encode(bytes));
      if (readFileSync(cached).length < bytes.length * 0.9) copyFileSync(cached, `${path}.${extension}`);
    });
  });
  await Promise.all(jobs);
  for (const file of unused) rmSync(join(CACHE, file));
}
