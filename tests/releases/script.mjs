// A program that uses every address and `window` function of release 8b5cf3c. `8b5cf3c.json` holds what it got there.

export const ADDRESSES = [
  "",
  "game=pong",
  "game=alien-fighter",
  "game=alien-fighter&mode=arcade",
  "game=alien-fighter&mode=training",
  "game=alien-fighter&p1=2&p2=5",
  "game=alien-fighter&mode=unknown&p2=0",
  "game=model-duel",
  "game=model-duel&p2=0",
  "game=model-duel&p2=3",
  "game=model-duel&mode=arcade",
  "game=model-duel&mode=training",
  "game=trump-vs-biden",
  "game=trump-vs-biden&mode=arcade&p2=3",
];

/** Runs in the page: what an address has opened. */
export function firstScreen() {
  const { screen, mode, people } = document.body.dataset;
  return { screen, mode, people, state: window.getGameState() };
}

/** Runs in the page: steps, patches and refused calls, each with its result. */
export function callFunctions() {
  const { getGameState, setGameState, stepGame } = window;
  const attempt = (call) => {
    try {
      return call();
    } catch (error) {
      return `${error.name}: ${error.message}`;
    }
  };
  const ownFields = {
    "alien-fighter": { players: [{ fighter: "TOXIC", locked: true, shield: 0.5, facing: -1, cooldowns: { dash: 1 } }] },
    "model-duel": { players: [{ z: 2, vz: 3, cooldowns: { attack: 0.25 } }] },
    "trump-vs-biden": { combo: 4, bestCombo: 9, elapsed: 30, players: [{}, { x: 2, cooldowns: { throw: 2 } }] },
  };
  return [
    () => stepGame(),
    () => setGameState({ phase: "playing", round: 2, score: [3, 1], tick: 100, seed: 9 }),
    () => setGameState(ownFields[getGameState().game]),
    () => setGameState({ players: [{ x: -99, y: 1, vx: 2, vy: 3, health: 2.5 }] }),
    () => setGameState({ projectiles: [{ owner: 1 }, { owner: 0, x: 1, age: 0.5, passed: true }] }),
    () => stepGame(45),
    () => setGameState(getGameState()),
    () => setGameState({ paused: true }) && stepGame(5),
    () => setGameState({ paused: false, gameOver: true }),
    () => setGameState({ winner: "draw" }),
    () => setGameState({ phase: "nowhere" }),
    () => setGameState({ colour: 1 }),
    () => setGameState({ players: [{ x: NaN }] }),
    () => setGameState({ players: [{ cooldowns: { nap: 1 } }] }),
    () => setGameState({ game: "pong" }),
    () => stepGame(-1),
  ].map(attempt);
}
