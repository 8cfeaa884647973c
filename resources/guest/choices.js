// The games that a room can be set to from a browser. The host fills in the seats and the usual options.

export const choices = {
    race: { game: "chin", options: { race: true, multipleChoice: true, rounds: 10 } },
    memory: { game: "memory" },
    chin: { game: "chin" },
    rps: { game: "rps" },
    tictactoe: { game: "tictactoe" },
};

export const choiceNames = /** @type {(keyof typeof choices)[]} */ (Object.keys(choices));
