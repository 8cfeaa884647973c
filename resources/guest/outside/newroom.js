// Sets up a game, makes a room for it, and goes there.
import { call } from "../api.js";
import { colourOf } from "../catalogue.js";
import { setUp } from "../choosing/setup.js";
import { make } from "../dom.js";
import { remember } from "../stored.js";

/** @param {{game: string, alone: boolean, key?: string}} wish */
export function showNewRoom(wish) {
    const form = setUp(wish, {
        back: () => location.replace(wish.alone ? "#alone" : "#together"),
        async chosen(choice) {
            const { room } = await call("/rooms", { body: { room: { ...choice, alone: wish.alone } } });
            remember("opened", room.code);
            location.assign(`/rooms/${room.code}${wish.alone ? "#alone" : ""}`);
        },
    });
    document.body.className = colourOf(wish.game);
    document.body.replaceChildren(make("main", { class: "column" }, form));
}
