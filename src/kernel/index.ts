// What the host can call. src/engine/kernel.ts gives the same list its types.
export { findAllMoves, playList } from './all-plays';
export { ensureAnagramIndex } from './anagrams';
export { findBestMoves } from './best-moves';
export { beginLayout, defineSquare, finishLayout, loadBoard } from './board';
export { setGuesses, setKnowledge, unseen } from './deal';
export { ENDGAME_MOVE, forgetEndgames, positionsLeft, proved, setEndgame, testEndgame } from './endgame/search';
export { tryRacks } from './inference';
export { playOutBag } from './pre-endgame';
export { setRoots } from './graph';
export { sampleLeaves } from './leave-sampling';
export { createLeaves, leaveTableOf, numberSteps } from './leaves';
export { allocate } from './memory';
export { odds, sampleOdds } from './odds';
export { keepValues, setRack, valueRack } from './rack';
export { playStaticGame, scoreOfSeat } from './self-play';
export { SHORTLIST } from './shortlist';
export { CANDIDATES, prepareCandidates, runTrials } from './simulation';
export { defineTile, setRules } from './tiles';
