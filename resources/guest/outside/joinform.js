// Asks a guest for a name and a face.
import { host, offersAlone } from "../catalogue.js";
import { art, button, make } from "../dom.js";
import { avatars, nameField } from "../faces.js";
import { recall, remember } from "../stored.js";
import { askHowToJoin, hasPlace } from "../visit.js";
import { say } from "../words.js";
import { appLink, homePath, showPage } from "./page.js";
/** @import { Refusal } from "../protocol.js" */

export const ownAvatar = () => recall("avatar") || (avatars[Math.floor(Math.random() * avatars.length)] ?? "");

function avatarPicker() {
    const chosen = ownAvatar();
    const choices = avatars.map((avatar) => {
        const input = make("input", { type: "radio", name: "avatar", value: avatar, "aria-label": say(avatar) });
        input.checked = avatar === chosen;
        return make("label", {}, input, art(avatar));
    });
    return make("div", { class: "avatars", role: "radiogroup", "aria-label": say("picture") }, ...choices);
}

/**
 * @param {string} notice Why they are outside, if they have tried.
 * @param {(newcomer?: {name: string, avatar: string, wish: string}) => void} enter
 * @param {(why: Refusal) => void} noRoom
 */
export function joinForm(notice, enter, noRoom) {
    const name = nameField();
    name.required = true;
    if (!hasPlace()) askHowToJoin((why) => {
        if (why.code === "name-given") name.replaceWith(make("p", { class: "centred" }, say("nameGiven")));
        if (why.code === "no-room" && form.isConnected) noRoom(why);
    });

    /** @param {string} wish */
    function go(wish) {
        if (!form.reportValidity()) return;
        const avatar = String(new FormData(form).get("avatar") ?? "");
        remember("avatar", avatar);
        enter({ name: name.value, avatar, wish });
    }

    const form = make("form", { class: "column" }, name, avatarPicker(),
        make("div", { class: "row ways" }, make("button", { class: "slab accent large" }, say("play")), button("slab", () => go("watch"), say("watch"))));
    form.onsubmit = (event) => {
        event.preventDefault();
        go("either");
    };

    const code = location.pathname.split("/").pop() ?? "";
    showPage({
        line: say(recall("opened") === code ? "opened" : "invited", code), notice,
        body: [hasPlace() ? button("slab accent large", () => enter(), say("comeBack")) : form],
        links: [appLink(), offersAlone && make("a", { href: homePath }, say(host === "party" ? "playAlone" : "toTheStart"))],
    });
}
