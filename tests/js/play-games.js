// Plays the games that tests/test_seeded_games.py sends, all at once, and writes a line about each.
import { createInterface } from "node:readline";
import { playGame } from "./seeded/game.js";
import { SharedServer } from "./seeded/server.js";

const input = createInterface({ input: process.stdin });
const lines = input[Symbol.asyncIterator]();
const games = JSON.parse((await lines.next()).value);

const server = new SharedServer(games.length, async () => {
  console.log("kill");
  await lines.next();
});

async function playAndReport(game) {
  console.log(JSON.stringify(await playGame(game, server)));
  server.leave();
}

await Promise.all(games.map(playAndReport));
input.close();
