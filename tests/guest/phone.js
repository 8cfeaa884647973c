// A guest's phone: Debian's Chromium, which reaches loopback under a name and nothing else.
// The name matters, as browsers trust 127.0.0.1 more than an address on a home network.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { faultsOnScreen, nextPress, outOfReach } from "./player.js";

const upright = { width: 360, height: 640 };
const sideways = { width: 667, height: 375 };
// Drawing is most of the work for a class of phones, so they are sharp only for pictures.
const density = process.env.PARLOUR_GUEST_PICTURES ? 2 : 1;

export const launch = () => chromium.launch({
    executablePath: process.env.PARLOUR_CHROMIUM ?? "/usr/bin/chromium",
    args: ["--no-proxy-server", "--host-resolver-rules=MAP party.test 127.0.0.1, MAP * ~NOTFOUND"],
});

export class Phone {
    faults = [];
    /** The path and the headers of each reply. */
    fetched = [];
    agreeing = false;

    static async open(browser, link, locale = "en-GB") {
        const context = await browser.newContext({
            viewport: upright, deviceScaleFactor: density, hasTouch: true, isMobile: true, locale,
        });
        context.setDefaultTimeout(40000);
        const address = new URL(link);
        address.hostname = "party.test";

        const phone = new Phone();
        const page = phone.page = await context.newPage();
        page.on("pageerror", (error) => phone.faults.push(error.stack));
        page.on("console", (message) => message.type() === "error" && !phone.asleep
            && !(phone.lost && /status of 40/.test(message.text())) && phone.faults.push(message.text()));
        page.on("response", (response) => phone.fetched.push([new URL(response.url()).pathname, response.headers()]));
        page.on("dialog", (dialog) => phone.agreeing ? dialog.accept(phone.reply) : phone.faults.push(dialog.message()));
        page.on("request", (request) => request.url().startsWith(address.origin) || phone.faults.push(request.url()));
        await page.addInitScript(() => {
            const { send } = WebSocket.prototype;
            WebSocket.prototype.send = function (frame) {
                window.socket = this;
                if (window.held) window.held.push(() => send.call(this, frame));
                else send.call(this, frame);
            };
            const { WebSocket: Real } = window;
            window.WebSocket = class extends Real {
                constructor(url) {
                    super(url);
                    if (window.asleep) this.close();
                }
            };
        });
        await page.goto(address.href);
        await phone.drawn();
        assert.equal(await page.evaluate(() => isSecureContext), false);
        return phone;
    }

    /** The page counts as loaded while its modules are still fetching their words and games. */
    drawn() {
        return this.page.locator("main").first().waitFor({ state: "attached" });
    }

    /** A name is whole, and * in it stands for anything. */
    button(name) {
        const pattern = name.replace(/[^\p{L}\d *]/gu, (sign) => `\\${sign}`).replaceAll("*", ".*");
        return this.page.getByRole("button", { name: new RegExp(`^${pattern}$`), disabled: false }).first();
    }

    tap(name) {
        return this.button(name).tap();
    }

    tapOn(selector) {
        return this.page.locator(selector).first().tap();
    }

    async choose(list, label) {
        await this.page.getByRole("combobox", { name: list, exact: true }).selectOption({ label });
    }

    /** The text of the file that a link saves. */
    async download(name) {
        const saved = this.page.waitForEvent("download");
        await this.page.getByRole("link", { name }).tap();
        return readFile(await (await saved).path(), "utf8");
    }

    /** And says yes to the question that follows, or replies to it. */
    async tapAndAgree(name, reply) {
        this.reply = reply;
        this.agreeing = true;
        await this.tap(name);
        this.agreeing = false;
    }

    /** The second tap comes as soon as the button has given way, and lands where the first did. */
    async doubleTap(name) {
        const button = await this.button(name).elementHandle();
        await button.hover();
        const { x, y, width, height } = await button.boundingBox();
        // However busy the machine is, no time passes in the page between the two.
        await this.page.evaluate(() => {
            const { setTimeout } = window;
            const now = performance.now();
            const put = [];
            performance.now = () => now;
            window.setTimeout = (...call) => put.push(call);
            window.thaw = () => {
                delete performance.now;
                window.setTimeout = setTimeout;
                put.forEach((call) => setTimeout(...call));
            };
        });
        await this.page.touchscreen.tap(x + width / 2, y + height / 2);
        await button.waitForElementState("hidden");
        await this.page.touchscreen.tap(x + width / 2, y + height / 2);
        await this.page.evaluate(() => window.thaw());
    }

    /** The address of the pack's sound that the tap starts, once it is playing. */
    async tapAndHear(name) {
        await this.page.evaluate(() => {
            const { prototype } = AudioBufferSourceNode;
            const { start } = prototype;
            window.heard = new Promise((resolve) => prototype.start = function () {
                start.call(this);
                resolve(performance.getEntriesByType("resource").findLast((entry) => entry.initiatorType === "fetch").name);
            });
        });
        await this.tap(name);
        return this.page.evaluate(() => window.heard);
    }

    see(text) {
        return this.page.getByText(text).filter({ visible: true }).first().waitFor();
    }

    async awaitOne(selector) {
        await this.page.locator(selector).first().waitFor();
    }

    /** Of all that matches and is on show. */
    async texts(selector) {
        const texts = await this.page.locator(selector).filter({ visible: true }).allInnerTexts();
        return texts.map((text) => text.replace(/\s+/g, " ").trim());
    }

    /** Of all that matches and is not cut off at its end. */
    wholeTexts(selector) {
        return this.page.locator(selector).filter({ visible: true }).evaluateAll((all) => all
            .filter((one) => one.scrollWidth <= one.clientWidth
                && one.getBoundingClientRect().right <= one.parentElement.getBoundingClientRect().right + 1)
            .map((one) => one.textContent.trim()));
    }

    fill(text) {
        return this.page.getByRole("textbox").fill(text);
    }

    draft() {
        return this.page.getByRole("textbox").inputValue();
    }

    async type(text) {
        await this.fill(text);
        await this.page.keyboard.press("Enter");
    }

    async visit(path) {
        await this.page.goto(new URL(path, this.page.url()).href);
        await this.drawn();
    }

    async reload() {
        await this.page.reload();
        await this.drawn();
    }

    /** A slow line: what the page sends is held up until it is let through. */
    holdLine(held) {
        return this.page.evaluate((hold) => {
            window.held?.forEach((send) => send());
            window.held = hold ? [] : undefined;
        }, held);
    }

    /** As when a phone sleeps: the page is not told that its socket is dead. */
    async sleep() {
        this.asleep = true;
        await this.page.evaluate(() => {
            window.asleep = true;
            window.socket.onmessage = window.socket.onclose = null;
            window.socket.close();
        });
    }

    async wake() {
        await this.page.evaluate(() => {
            window.asleep = false;
            const { now } = Date;
            Date.now = () => now() + 600000;
            document.dispatchEvent(new Event("visibilitychange"));
        });
        await this.page.getByText("Reconnecting…").waitFor({ state: "hidden" });
        this.asleep = false;
    }

    /** What a QR code in that part of the screen says. */
    async scan(selector) {
        await this.page.locator(`${selector} img`).evaluate((image) => image.decode());
        const picture = await this.page.locator(selector).screenshot();
        return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "png:-"], { input: picture, encoding: "utf8" }).trim();
    }

    /** Follows a link that is meant to lead nowhere. */
    async stray(path) {
        this.lost = true;
        await this.page.goto(new URL(path, this.page.url()).href, { waitUntil: "commit" });
        await this.drawn();
    }

    path() {
        return new URL(this.page.url()).pathname;
    }

    /** Presses on until the game is over, or until that is on show. Returns the number of presses. */
    async playOn(until) {
        for (let presses = 0; ; ++presses) {
            const next = (await this.page.waitForFunction(nextPress)).asElement();
            if (!next || (until && await this.page.locator(until).first().isVisible())) return presses;
            const before = await this.page.locator(".board").innerHTML();
            // What was to be pressed may have given way in the meantime.
            await (await next.evaluate(({ tagName }) => tagName === "INPUT") ? this.type(`${presses}`) : next.tap({ timeout: 2000 }))
                .then(() => this.page.waitForFunction((old) => document.querySelector(".board").innerHTML !== old, before, { timeout: 2000 }))
                .catch(() => {});
        }
    }

    /** All that has been fetched but pictures and a pack's sounds. */
    weight() {
        const counted = this.fetched.filter(([path]) => !/^\/(media|matches)\/|\.svg$/.test(path));
        return { bytes: counted.reduce((sum, [, headers]) => sum + Number(headers["content-length"] ?? 0), 0), paths: counted.map(([path]) => path) };
    }

    /** Runs an expression in the page. */
    evaluate(expression) {
        return this.page.evaluate(expression);
    }

    /** Runs it before each page's own scripts, from the next one on. */
    async prepare(script) {
        await this.page.addInitScript(script);
    }

    async resize(width, height) {
        await this.page.setViewportSize({ width, height });
        await this.page.waitForFunction((wanted) => document.documentElement.style.getPropertyValue("--height") === `${wanted}px`, height);
        await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    }

    /** PARLOUR_GUEST_PICTURES names a folder to save it in. */
    async picture(name) {
        if (!process.env.PARLOUR_GUEST_PICTURES) return;
        await this.page.waitForTimeout(400);
        await this.page.screenshot({ path: `${process.env.PARLOUR_GUEST_PICTURES}/${name}.png` });
    }

    /** Checks the screen as it is, then sideways, and both ways with a keyboard up if a field has the focus. */
    async inspect(name) {
        const { page } = this;
        await page.waitForFunction(() => [...document.images].every((image) => image.complete || image.loading === "lazy"));
        await this.picture(name);
        await page.evaluate(axe.source);
        const found = await page.evaluate(faultsOnScreen);
        const typing = await page.evaluate(() => document.activeElement.matches(".board input"));
        const sizes = { side: sideways, ...typing && { keys: { ...upright, height: 330 }, "side-keys": { ...sideways, height: 170 } } };
        for (const [way, { width, height }] of Object.entries(sizes)) {
            await this.resize(width, height);
            await this.picture(`${name}-${way}`);
            found.push(...(await page.evaluate(outOfReach)).filter((fault) => way === "side" || /<input|snug/.test(fault)));
        }
        await this.resize(upright.width, upright.height);
        assert.deepEqual([...found, ...this.faults], [], name);
    }
}
