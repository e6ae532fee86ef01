/** The lists installed with `rackful lexicon`, as the page is offered them. */
import { createHash } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { type LexiconOffer, OFFERS_PATH } from '../../formats/lexicon/offer.ts';
import { encodeLexiconTransfer } from '../../formats/lexicon/transfer.ts';
import { fileStamp } from '../../node/files.ts';
import { openOwnDefinitions } from '../../node/lexicon/data.ts';
import { listLexicons, type StoredLexicon, storedPath } from '../../node/lexicon/store.ts';
import { openLexicon } from '../../node/lexicon/open.ts';
import type { InputError } from '../../rules/errors.ts';

function pathOf({ name, builtIn }: StoredLexicon): string {
  if (builtIn) return `data/${name}.words`;
  const stamp = createHash('sha256').update(JSON.stringify([name, fileStamp(storedPath(name))]));
  return `lexicons/${stamp.digest('hex').slice(0, 16)}.words`;
}

export function offerOf(list: StoredLexicon): LexiconOffer {
  const { name, tileSet, words, licence } = list;
  // An imported list's source is a file on this computer, which is nobody else's business.
  const source = list.source?.startsWith('npm') ? list.source : undefined;
  return { name, tileSet, words, source, licence, unofficial: source !== undefined, path: pathOf(list) };
}

export function installedOffers(onDamaged?: (name: string, error: InputError) => void): LexiconOffer[] {
  return listLexicons(onDamaged).flatMap((list) => (list.builtIn ? [] : offerOf(list)));
}

export async function offeredBytes({ name, tileSet }: LexiconOffer): Promise<Uint8Array> {
  return encodeLexiconTransfer(await openLexicon({ lexicon: name }), openOwnDefinitions(name, tileSet));
}

/** The lists are read at each request, so one that is installed while the server runs is offered at once. */
export function addLexiconOffers(server: FastifyInstance): void {
  const encoded = new Map<string, { path: string; bytes: Promise<Uint8Array> }>();

  server.get(`/${OFFERS_PATH}`, (_request, reply) => reply.header('cache-control', 'no-cache').send(installedOffers()));

  server.get<{ Params: { file: string } }>('/lexicons/:file', async (request, reply) => {
    const offer = installedOffers().find(({ path }) => path === `lexicons/${request.params.file}`);
    if (!offer) return reply.callNotFound();
    let entry = encoded.get(offer.name);
    if (entry?.path !== offer.path) encoded.set(offer.name, (entry = { path: offer.path, bytes: offeredBytes(offer) }));
    const bytes = await entry.bytes;
    return reply.type('application/octet-stream').header('cache-control', 'max-age=31536000, immutable').send(bytes);
  });
}
