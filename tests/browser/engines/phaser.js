// Phaser and the code of docs/reference/exports.md, on a clock that the test winds.
import { Game, WEBGL } from "/modules/phaser/dist/phaser.esm.js";

import { addAseprite, addJsonHash } from "/manual/phaser.js";
import { STAGE } from "./stage.js";

const FORMATS = {
    "json-hash": { loader: "atlas", addAnimations: addJsonHash },
    aseprite: { loader: "aseprite", addAnimations: addAseprite },
};

export async function open({ format, pages }) {
    const { loader, addAnimations } = FORMATS[format];
    const scene = await new Promise((resolve) => {
        new Game({
            type: WEBGL,
            width: STAGE.width,
            height: STAGE.height,
            backgroundColor: STAGE.background,
            pixelArt: true,
            audio: { noAudio: true },
            scene: {
                preload() {
                    for (const key of pages) this.load[loader](key, `${key}.png`, `${key}.json`);
                },
                create() {
                    resolve(this);
                },
            },
        });
    });
    scene.game.loop.sleep();
    for (const key of pages) addAnimations(scene, key);
    const sprite = scene.add.sprite(STAGE.x, STAGE.y);
    let now = 0;
    return {
        canvas: scene.game.canvas,
        play: (name) => sprite.play(name),
        advance: (ms) => scene.game.headlessStep((now += ms), ms),
        draw: () => scene.game.step(now, 0),
    };
}
