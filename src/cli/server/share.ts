/** `serve --share`: a tunnel to the server, which is closed to strangers for as long as it lasts. */
import { renderANSI, renderUnicodeCompact } from 'uqr';
import { cloudflaredUrl, downloadCloudflared, findCloudflared, startTunnel } from '../../node/cloudflared.ts';
import { ENTRY_PARAMETER } from '../../online/limits.ts';
import { InputError } from '../../rules/errors.ts';
import { closeWhileShared, endSharing } from '../../server/accounts/registration.ts';
import { configuredLocation, usingDatabase } from '../../server/db/open.ts';
import { confirm } from '../keyboard.ts';
import { notice, print } from '../output.ts';

export interface Share {
  readonly publicUrl: string;
  printInvitation(localUrl: string): void;
  stop(): Promise<void>;
}

/** Installed, or downloaded with consent. */
export async function obtainCloudflared(yes = false): Promise<string> {
  const installed = findCloudflared();
  if (installed) return installed;
  const url = cloudflaredUrl();
  const need = "--share needs Cloudflare's free tunnel program, cloudflared";
  if (!url) throw new InputError('no-tunnel', `${need}: install it`);
  if (!yes && !(process.stdin.isTTY && (await confirm(`${need}.\nDownload it from ${url}? [Y/n] `)))) {
    throw new InputError('no-tunnel', `${need}: install it, or add --yes to download it from ${url}`);
  }
  notice(`Downloading ${url}`);
  return downloadCloudflared(url);
}

/** To be called before the server listens at `target`, so that no stranger finds it open. */
export async function startSharing(program: string, target: string): Promise<Share> {
  const location = configuredLocation();
  const tunnel = await startTunnel(program, target, (cause) =>
    notice(`The tunnel has stopped, so distant friends are cut off. Start again for a new link. It said: ${cause}`),
  );
  const code = await usingDatabase(location, (database) => database.write(({ db }) => closeWhileShared(db))).catch(
    (error: unknown) => {
      tunnel.stop();
      throw error;
    },
  );
  const linkAt = (origin: string): string => `${origin}/online?${ENTRY_PARAMETER}=${code}`;
  return {
    publicUrl: tunnel.url,
    printInvitation(localUrl) {
      const link = linkAt(tunnel.url);
      // Only with colours of its own does a code come out dark on light in every terminal.
      const draw = process.stdout.isTTY && !process.env.NO_COLOR ? renderANSI : renderUnicodeCompact;
      print(`\n${draw(link, { border: 2 })}\n`);
      print(`Send this link to your friends, and to nobody else:\n\n  ${link}\n`);
      print(`To play on this computer: ${linkAt(localUrl)}`);
      print('The link lasts until you stop the server. Friends who set a password keep their games at the next one.');
    },
    async stop() {
      tunnel.stop();
      await usingDatabase(location, (database) => database.write(({ db }) => endSharing(db)));
    },
  };
}
