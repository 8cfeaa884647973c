// Asks a guest for a name and a face.
import { art, button, make } from "./dom.js";
import { avatars } from "./faces.js";
import { recall, remember } from "./stored.js";
import { askAboutNames, hasPlace } from "./visit.js";
import { language, languages, say } from "./words.js";

export const appLink = location.origin.replace("http", "parlour") + location.pathname;

function avatarPicker() {
    const chosen = recall("avatar") || avatars[Math.floor(Math.random() * avatars.length)];
    const choices = avatars.map((avatar) => {
        const input = make("input", { type: "radio", name: "avatar", value: avatar, "aria-label": say(avatar) });
        input.checked = avatar === chosen;
        return make("label", {}, input, art(avatar));
    });
    return make("div", { class: "avatars", role: "radiogroup", "aria-label": say("picture") }, ...choices);
}

function languagePicker() {
    const select = make("select", { "aria-label": say("language") },
        ...Object.entries(languages).map(([code, name]) => make("option", { value: code, lang: code }, name)));
    select.value = language;
    select.onchange = () => {
        remember("language", select.value);
        location.reload();
    };
    return select;
}

/**
 * @param {string} problem
 * @param {(newcomer?: {name: string, avatar: string, wish: string}) => void} enter
 */
export function joinForm(problem, enter) {
    const name = make("input", {
        "aria-label": say("name"), placeholder: say("name"), maxlength: "24", required: "",
        autocomplete: "nickname", enterkeyhint: "go", value: recall("name"),
    });
    name.oninput = () => remember("name", name.value);
    if (!hasPlace()) askAboutNames(() => name.replaceWith(make("p", { class: "centred" }, say("nameGiven"))));

    /** @param {string} wish */
    function go(wish) {
        if (!form.reportValidity()) return;
        const avatar = String(new FormData(form).get("avatar") ?? "");
        remember("avatar", avatar);
        enter({ name: name.value, avatar, wish });
    }

    const form = make("form", { class: "column" }, name, avatarPicker(),
        make("button", { class: "slab accent large" }, say("play")),
        button("slab", () => go("watch"), say("watch")));
    form.onsubmit = (event) => {
        event.preventDefault();
        go("either");
    };

    const code = location.pathname.split("/").filter(Boolean).pop()?.toUpperCase() ?? "";
    return make("main", { class: "column outside" },
        make("div", { class: "row brand" }, art("parlour"),
            make("div", {}, make("h1", {}, "Parlour"), make("p", { class: "quiet" }, say("invited", code)))),
        problem && make("p", { class: "notice", role: "alert" }, problem),
        hasPlace() ? button("slab accent large", () => enter(), say("comeBack")) : form,
        make("div", { class: "row spread" }, make("a", { href: appLink }, say("openInApp")), languagePicker()));
}

/** @param {string} text */
export const farewell = (text) => make("main", { class: "column outside" },
    make("div", { class: "card", role: "alert" }, make("h1", {}, "Parlour"), make("p", {}, text)));
