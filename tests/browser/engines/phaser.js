// Phaser, used as docs/reference/exports.md shows, on a clock that the test winds.
import { Game, WEBGL } from "/modules/phaser/dist/phaser.esm.js";

import { STAGE } from "./stage.js";

const FORMATS = {
    "json-hash": {
        loader: "atlas",
        addAnimations(scene, key) {
            const { animations, meta } = scene.textures.get(key).customData;
            for (const [name, frames] of Object.entries(animations)) {
                const { fps, loop } = meta.timings[name];
                scene.anims.create({
                    key: name,
                    frames: frames.map((frame) => ({ key, frame })),
                    frameRate: fps,
                    repeat: loop ? -1 : 0,
                });
            }
        },
    },
    aseprite: {
        loader: "aseprite",
        addAnimations(scene, key) {
            scene.anims.createFromAseprite(key);
            for (const tag of scene.cache.json.get(key).meta.frameTags)
                scene.anims.get(tag.name).repeat = tag.repeat ? 0 : -1;
        },
    },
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
        advance: (ms) => scene.game.step((now += ms), ms),
    };
}
