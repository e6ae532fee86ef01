import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Reads a message as a browser does (RFC 8291). */
function decrypt(body, { ecdh, auth }) {
  const [salt, senderKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), ecdh.getPublicKey(), senderKey]);
  const secret = Buffer.from(hkdfSync('sha256', ecdh.computeSecret(senderKey), auth, info, 32));
  const derive = (what, length) => Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${what}\0`, length));
  const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const plain = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return JSON.parse(plain.subarray(0, plain.lastIndexOf(2)).toString());
}

/** A push service on loopback with one device, which it answers with `status`. */
export async function startPushService() {
  const device = { ecdh: createECDH('prime256v1'), auth: randomBytes(16) };
  const keys = { p256dh: device.ecdh.generateKeys('base64url'), auth: device.auth.toString('base64url') };
  const service = { status: 201, pushes: [], headers: undefined };
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      service.pushes.push(decrypt(body, device));
      service.headers = request.headers;
      response.writeHead(service.status, { location: '/elsewhere' }).end();
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(service, {
    origin,
    stop: () => void server.close(),
    subscription: { endpoint: `${origin}/device`, keys },
  });
}
