// A guest's phone: Debian's Chromium, which reaches loopback under a name and nothing else.
// The name matters, as browsers trust 127.0.0.1 more than an address on a home network.
import assert from "node:assert/strict";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const launch = () => chromium.launch({
    executablePath: process.env.PARLOUR_CHROMIUM ?? "/usr/bin/chromium",
    args: ["--no-proxy-server", "--host-resolver-rules=MAP party.test 127.0.0.1, MAP * ~NOTFOUND"],
});

export class Phone {
    faults = [];

    static async open(browser, link, locale = "en-GB") {
        const context = await browser.newContext({
            viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true, locale,
        });
        context.setDefaultTimeout(60000);
        const address = new URL(link);
        address.hostname = "party.test";

        const phone = new Phone();
        const page = phone.page = await context.newPage();
        page.on("pageerror", (error) => phone.faults.push(error.stack));
        page.on("console", (message) => message.type() === "error" && phone.faults.push(message.text()));
        page.on("dialog", (dialog) => phone.faults.push(dialog.message()));
        page.on("request", (request) => request.url().startsWith(address.origin) || phone.faults.push(request.url()));
        await page.addInitScript(() => {
            const { send } = WebSocket.prototype;
            WebSocket.prototype.send = function (frame) {
                window.socket = this;
                send.call(this, frame);
            };
        });
        await page.goto(address.href);
        assert.equal(await page.evaluate(() => isSecureContext), false);
        return phone;
    }

    button(name) {
        return this.page.getByRole("button", { name, exact: true, disabled: false });
    }

    tap(name) {
        return this.button(name).first().tap();
    }

    text(text) {
        return this.page.getByText(text).filter({ visible: true }).first();
    }

    see(text) {
        return this.text(text).waitFor();
    }

    async type(text) {
        await this.page.getByRole("textbox").fill(text);
        await this.page.keyboard.press("Enter");
    }

    /** Waits until one of the locators is on show, and returns its place among them. */
    async first(...locators) {
        await locators.reduce((either, other) => either.or(other)).first().waitFor();
        for (const [place, locator] of locators.entries()) if (await locator.count() > 0) return place;
        return this.first(...locators);
    }

    /** As when a phone sleeps: the socket hears nothing more, and is not told that it is dead. */
    async sleep() {
        await this.page.evaluate(() => {
            window.socket.onmessage = window.socket.onclose = null;
            window.socket.close();
            const { now } = Date;
            Date.now = () => now() + 600000;
            document.dispatchEvent(new Event("visibilitychange"));
        });
    }

    /** Checks the screen as it is. PARLOUR_GUEST_PICTURES names a folder to save it in. */
    async inspect(name) {
        const { page } = this;
        await page.waitForFunction(() => [...document.images].every((image) => image.complete));
        if (process.env.PARLOUR_GUEST_PICTURES) {
            await page.waitForTimeout(400);
            await page.screenshot({ path: `${process.env.PARLOUR_GUEST_PICTURES}/${name}.png` });
        }
        await page.evaluate(axe.source);
        const found = await page.evaluate(async () => [
            ...(await window.axe.run({ preload: false })).violations.filter(({ impact }) => impact !== "minor")
                .map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            ...[...document.images].filter((image) => image.complete && image.src && !image.naturalWidth).map(({ src }) => src),
            ...[...document.querySelectorAll("html, main")].filter((box) => box.scrollWidth > box.clientWidth).map(() => "too wide"),
        ]);
        assert.deepEqual([...found, ...this.faults], [], name);
    }
}
