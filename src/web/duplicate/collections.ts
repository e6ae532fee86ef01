export { soloGames } from './solo/solo-game.ts';
