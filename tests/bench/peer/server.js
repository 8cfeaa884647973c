// Tic-tac-toe on boardgame.io, with its store in memory. It tells its parent what it has used.
import http from "node:http";
import { createRequire } from "node:module";

const { Server } = createRequire(import.meta.url)("boardgame.io/server");

// It has no option for the address.
const { listen } = http.Server.prototype;
http.Server.prototype.listen = function (port, then) {
    return listen.call(this, port, "127.0.0.1", then);
};

const lines = [7, 56, 448, 73, 146, 292, 273, 84];
const game = {
    name: "squares",
    setup: () => ({ marks: [0, 0] }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
        take({ G, playerID }, cell) {
            if ((G.marks[0] | G.marks[1]) & (1 << cell)) return "INVALID_MOVE";
            G.marks[playerID] |= 1 << cell;
        },
    },
    endIf({ G, ctx }) {
        if (lines.some((line) => (G.marks[ctx.currentPlayer] & line) === line))
            return { winner: ctx.currentPlayer };
        if ((G.marks[0] | G.marks[1]) === 511) return { draw: true };
    },
};

const { appServer } = await Server({ games: [game], origins: [] }).run(0);
process.on("message", () => process.send(process.resourceUsage()));
process.on("disconnect", () => process.exit());
process.send(appServer.address().port);
