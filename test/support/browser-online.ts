/** Steps in online play that several browser tests take. */
import { expect } from 'vitest';
import { parseMove } from '../../src/formats/notation.ts';
import { EMPTY } from '../../src/rules/board.ts';
import { gameState } from '../../src/rules/game-state.ts';
import { placementsOf } from '../../src/rules/move.ts';
import { COOKIE } from '../../src/server/api/auth.ts';
import { axeViolations, describeBrowser, eventually } from './browser.ts';
import { Player, startSeededServer } from './online.ts';
import { cell, centreOf, layTiles, typePlay } from './table.ts';
import { topMove } from './top-move.ts';

/** What a browser logs by itself when the server refuses a request, or cannot be reached. */
export const REFUSED = /status of 4\d\d/;
export const CUT_OFF = /net::ERR_|WebSocket/;

/** A browser suite in which each test is dealt the same tiles on every run. */
export const describeOnline = (name, body) => describeBrowser(name, body, { serve: startSeededServer });

export const guest = (app, name) => new Player(app.url).become(name);

/** Opens a page in a browser that is signed in as `player`. */
export async function openAs(app, player, path, options) {
  const context = await app.newContext(options);
  await context.addCookies([{ name: COOKIE, value: player.token, domain: '127.0.0.1', path: '/api' }]);
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

/** Whoever is signed in on the page, for asking the server what it holds. */
export async function playerOn(app, page) {
  const player = new Player(app.url);
  player.token = (await page.context().cookies()).find(({ name }) => name === COOKIE).value;
  return player;
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });

export const shown = (page, text) => page.getByText(text).first().waitFor();

export async function fromMenu(page, name) {
  await button(page, 'Game menu').click();
  await button(page.getByRole('dialog'), name).click();
}

export async function expectAccessible(page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - visualViewport.width);
  const violations = await axeViolations(page);
  expect.soft({ overflow, violations }).toEqual({ overflow: 0, violations: [] });
}

/** Waits until the page shows the scores of `reply`, and as many tiles on the board. */
export async function expectToShow(page, reply) {
  const { scores, board } = gameState(reply.game);
  const seen = async () => ({
    scores: (await page.locator('.player-score').allTextContents()).map(Number),
    tiles: await page.locator('[role="gridcell"] .tile:not([data-look="pending"])').count(),
  });
  await eventually(seen).toEqual({ scores, tiles: board.squares.filter((tile) => tile !== EMPTY).length });
}

/** Makes the highest-scoring play in the page, or passes. `reply` is the game as the page's player sees it. */
export async function playBest(page, reply, { touch = false } = {}) {
  const { game } = reply;
  const move = parseMove(gameState(game).board, await topMove(reply));
  await page.locator('.table-status output strong').waitFor();
  if (move.kind !== 'play') {
    await button(page, 'Pass').click();
    return button(page.getByRole('dialog'), 'Pass').click();
  }
  const tap = (target) => centreOf(target).then(({ x, y }) => page.touchscreen.tap(x, y));
  if (touch) {
    await layTiles(page, game.tileSet, move, (tile, square) => tap(tile).then(() => tap(square)));
  } else {
    await cell(page, placementsOf(move)[0]).click();
    await typePlay(page, game, move);
  }
  return page.locator('.play-button').click();
}

/** What a camera reads from the page's QR code. */
export async function scanQrCode(page) {
  const { default: jsQR } = await import('jsqr');
  const picture = (await page.getByRole('img', { name: 'QR code' }).screenshot({ scale: 'css' })).toString('base64');
  const { width, height, data } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const pixels = canvas.getImageData(0, 0, image.width, image.height).data;
    return { width: image.width, height: image.height, data: pixels.join() };
  }, picture);
  return jsQR(Uint8ClampedArray.from(data.split(','), Number), width, height)?.data;
}
