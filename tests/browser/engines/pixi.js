// PixiJS, used as docs/reference/exports.md shows, on a clock that the test winds.
import { AnimatedSprite, Application, Assets } from "/modules/pixi.js/dist/pixi.mjs";

import { STAGE } from "./stage.js";

export async function open({ atlas, textureOptions }) {
    const { width, height, background } = STAGE;
    const app = new Application();
    await app.init({ width, height, background, preference: ["webgl"], autoStart: false });
    const first = await Assets.load({
        src: `${atlas}.json`,
        data: { textureOptions: { scaleMode: "nearest", ...textureOptions } },
    });
    let sprite;
    return {
        canvas: app.canvas,
        play(name) {
            const page = [first, ...first.linkedSheets].find((sheet) => sheet.animations[name]);
            const { fps, loop } = page.data.meta.timings[name];
            sprite?.destroy();
            sprite = new AnimatedSprite({
                textures: page.animations[name],
                animationSpeed: fps / 60,
                loop,
                autoUpdate: false,
            });
            app.stage.addChild(sprite).position.set(STAGE.x, STAGE.y);
            sprite.play();
        },
        advance(ms) {
            sprite.update({ deltaTime: (ms * 60) / 1000 });
            app.render();
        },
    };
}
