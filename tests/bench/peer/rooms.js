// node rooms.js [ROOMS]: the first line of bench-rooms, for boardgame.io.
import { fork } from "node:child_process";
import { once } from "node:events";
import { io } from "socket.io-client";

const rooms = Number(process.argv[2] ?? 1000);
const draw = [0, 1, 2, 4, 3, 5, 7, 6, 8];

const server = fork(new URL("server.js", import.meta.url), {
    env: { NODE_ENV: "production" },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
});
const [port] = await once(server, "message");

async function used() {
    server.send("?");
    const [usage] = await once(server, "message");
    return { micros: usage.userCPUTime + usage.systemCPUTime, mebibytes: usage.maxRSS / 1024 };
}

async function sit(room, seat) {
    const socket = io(`http://127.0.0.1:${port}/squares`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", room, seat, undefined, 2);
    await once(socket, "sync");
    return socket;
}

async function play([room, sockets]) {
    for (const [turn, cell] of draw.entries()) {
        const playerID = `${turn % 2}`;
        const updates = Promise.all(sockets.map((socket) => once(socket, "update")));
        const action = { type: "MAKE_MOVE", payload: { type: "take", args: [cell], playerID } };
        sockets[turn % 2].emit("update", action, turn, room, playerID);
        const [[, state]] = await updates;
        if (!(state.G.marks[playerID] & (1 << cell))) throw new Error("A move was refused.");
    }
}

const tables = new Map();
for (let number = 0; number < rooms; ++number)
    tables.set(`room${number}`, await Promise.all(["0", "1"].map((seat) => sit(`room${number}`, seat))));

const before = await used();
await Promise.all([...tables].map(play));
const after = await used();
const perMove = (after.micros - before.micros) / rooms / draw.length;
console.log(`boardgame.io, ${2 * rooms} sockets: ${perMove.toFixed(0)} µs of CPU a move,`,
    `peak memory ${after.mebibytes.toFixed(0)} MiB`);
process.exit();
