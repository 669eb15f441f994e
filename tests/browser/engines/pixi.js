// PixiJS and the code of docs/reference/exports.md, on a clock that the test winds.
import { Application, Ticker } from "pixi.js";

import { fromAseprite, fromJsonHash, loadPages } from "/manual/pixi.js";
import { STAGE } from "./stage.js";

export async function open({ format, atlas, pages, textureOptions }) {
    const { width, height, background } = STAGE;
    const app = new Application();
    await app.init({ width, height, background, preference: ["webgl"], autoStart: false });
    // The sprites' own clock. Without a lowest rate, it does not shorten a long step.
    const ticker = Object.assign(Ticker.shared, { autoStart: false, minFPS: 0, lastTime: 0 });
    const [files, newSprite] =
        format === "aseprite" ? [pages, fromAseprite] : [[atlas], fromJsonHash];
    const sheets = [];
    for (const file of files) sheets.push(...(await loadPages(`${file}.json`, textureOptions)));
    let sprite;
    return {
        canvas: app.canvas,
        play(name) {
            sprite?.destroy();
            sprite = app.stage.addChild(newSprite(sheets, name));
            sprite.position.set(STAGE.x, STAGE.y);
        },
        advance: (ms) => ticker.update(ticker.lastTime + ms),
        draw: () => app.render(),
    };
}
