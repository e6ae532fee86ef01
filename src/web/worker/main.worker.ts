/** The Worker. A file `FOLDER/NAME.service.ts` that exports an object of functions as `service` is the service NAME. */
import { expose } from 'comlink';
import { replyTo } from '../../rules/reply.ts';
import { connectToPage } from './page-client.ts';
import { registerTransferHandlers, type WorkerApi } from './protocol.ts';

type Service = Record<string, (...args: unknown[]) => unknown>;

const services = Object.entries(import.meta.glob<Service>('../**/*.service.ts', { import: 'service' }));

registerTransferHandlers();
expose({
  start: connectToPage,
  ping() {},
  async call(name, method, ...args) {
    const [, load] = services.find(([path]) => path.endsWith(`/${name}.service.ts`))!;
    const service = await load();
    return replyTo(() => service[method](...args));
  },
} satisfies WorkerApi);
