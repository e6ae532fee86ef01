/** The OpenAPI description, made from the same table and schemas that check the requests. */
import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import type { OpenAPIV3_1 } from 'openapi-types';
import * as z from 'zod';
import { packageVersion } from '../../node/files.ts';
import { errorReply } from '../../online/accounts.ts';
import { ERROR_STATUSES } from '../../online/errors.ts';
import { SOCKET_PATH } from '../../online/limits.ts';
import type { Route } from '../../online/route.ts';
import { COOKIE } from './auth.ts';

const SIGNED_IN: Record<string, string[]>[] = [{ token: [] }, { cookie: [] }];

const TAGS: readonly [string, RegExp][] = [
  ['games', /games|lobby|seeks/],
  ['clubs', /club|members|leagues|tournaments|broadcasts|duplicates/],
  ['server', /health|server/],
];

const DESCRIPTION = `Online word games. Become a guest, make or join a game, then post moves and watch the socket.

An error is \`{error, message}\`. These are the API's own codes; any other comes from the rules and has status 422.

${Object.entries(ERROR_STATUSES)
  .map(([code, status]) => `- ${status} \`${code}\``)
  .join('\n')}`;

const SOCKET: OpenAPIV3_1.PathItemObject = {
  get: {
    operationId: 'socket',
    summary: 'A WebSocket that tells of changes',
    description: 'Each frame is one JSON text: a `ClientMessageInput` from you, or a `ServerMessage` to you.',
    tags: ['games'],
    security: [...SIGNED_IN, {}],
    responses: {
      101: {
        description: 'The socket is open',
        content: { 'application/json': { schema: { $ref: '#/components/schemas/ServerMessage' } } },
      },
    },
  },
};

const content = (description: string, type: string, schema: z.ZodType): object => ({
  description,
  content: { [type]: { schema } },
});

export function schemaOf(operationId: string, { route, access, summary, query, body, reply }: Route): FastifySchema {
  return {
    operationId,
    summary,
    tags: [TAGS.find(([, paths]) => paths.test(route))?.[0] ?? 'people'],
    security: access === 'user' ? SIGNED_IN : [...SIGNED_IN, {}],
    ...(route.includes(':id') && {
      params: z.object({ id: z.string().describe('The id of what the path names') }),
    }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    response: {
      200: content(summary, reply instanceof z.ZodString ? 'text/plain' : 'application/json', reply),
      default: content('An error', 'application/json', errorReply),
    },
  };
}

/** To be called before the routes are added. */
export async function addOpenApi(api: FastifyInstance): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Rackful', version: packageVersion(), description: DESCRIPTION, license: { name: 'MIT' } },
      paths: { [SOCKET_PATH]: SOCKET },
      components: {
        securitySchemes: {
          token: { type: 'http', scheme: 'bearer' },
          cookie: { type: 'apiKey', in: 'cookie', name: COOKIE },
        },
      },
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });
  const schema = { operationId: 'openApi', summary: 'This description', tags: ['server'] };
  api.get('/api/openapi.json', { schema }, () => api.swagger());
}
