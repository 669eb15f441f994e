// Starts the system's Chromium, or its Firefox if MONSTER_ASSETS_BROWSER is "firefox". Neither
// makes connections of its own, or can look up a host's name.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium, firefox } from "playwright-core";

export const IS_FIREFOX = process.env.MONSTER_ASSETS_BROWSER === "firefox";

const CHROMIUM_FLAGS = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    // WebGL in software, so that every machine draws the same pixels.
    "--disable-gpu",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
];

// Playwright's profile already turns off updates, Safe Browsing and health reports.
const FIREFOX_PREFERENCES = {
    "network.dns.disabled": true,
    "network.trr.mode": 5, // no DNS over HTTPS either
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": false,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": false,
    "browser.region.network.url": "",
    "browser.region.update.enabled": false,
    "browser.topsites.contile.enabled": false,
    "datareporting.usage.uploadEnabled": false,
    "dom.push.connection.enabled": false,
    "extensions.systemAddon.update.enabled": false,
    "telemetry.fog.test.localhost_port": -1,
    // Playwright relaxes this, but a report must work under the policy that users have.
    "security.fileuri.strict_origin_policy": true,
    // What Playwright's options `reducedMotion` and `permissions` do in Chromium.
    "ui.prefersReducedMotion": 1,
    "dom.events.testing.asyncClipboard": true,
    // Spare processes, and the browser's own pages and history, only cost time.
    "browser.newtab.preload": false,
    "browser.sessionhistory.max_total_viewers": 0,
    "browser.sessionstore.interval": 3_600_000,
    "places.history.enabled": false,
    "dom.ipc.processPrelaunch.enabled": false,
    "fission.autostart": false,
};

function findProgram(variable, usualName) {
    const name = process.env[variable] || usualName;
    const folders = process.env.PATH.split(path.delimiter);
    const found = folders.map((folder) => path.resolve(folder, name)).find(existsSync);
    assert(found, `${name} was not found: install it, or set ${variable}`);
    return found;
}

const launchChromium = () =>
    chromium.launch({ executablePath: findProgram("CHROMIUM", "chromium"), args: CHROMIUM_FLAGS });

// This channel drives a stock Firefox through WebDriver BiDi. With the variable, Firefox aborts
// rather than connect to another machine.
const launchFirefox = () =>
    firefox.launch({
        channel: "moz-firefox",
        executablePath: findProgram("FIREFOX", "firefox-esr"),
        firefoxUserPrefs: FIREFOX_PREFERENCES,
        env: { ...process.env, MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" },
    });

export const launch = IS_FIREFOX ? launchFirefox : launchChromium;
