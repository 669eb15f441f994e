// The film strip: every frame of the chosen direction, with its number and its events.
/* global byId, choose, chooseByArrows, directionOnShow, element, eventsOn, keepingFocus, paintCell,
   range, reveal, state, text, update, zoomToFit */
/* exported followFrame, listFrames, paintStrip, startStrip */

let stripCells = [];

function listFrames(clip) {
    stripCells = range(clip.frames).map((frame) =>
        element(
            "button",
            { className: "cell", onclick: () => update({ frame, playing: false }) },
            element("canvas"),
            element(
                "span",
                { className: "label" },
                text("span", "", frame),
                ...eventsOn(clip, frame).flatMap((name) => [" ", text("span", "event", name)]),
            ),
        ),
    );
    keepingFocus(byId("strip"), stripCells);
}

function paintStrip(shown) {
    const zoom = zoomToFit(shown.sheet.cell, Math.min(192, innerWidth / 5), innerHeight / 7);
    const direction = directionOnShow();
    stripCells.forEach((button, frame) => {
        const canvas = button.firstChild;
        const { marked } = paintCell(shown, canvas, zoom, direction, frame, { onion: false });
        button.classList.toggle("marked", marked);
    });
}

function followFrame() {
    choose(stripCells, stripCells[state.frame]);
    reveal(byId("strip"), stripCells[state.frame]);
}

const startStrip = () => chooseByArrows(byId("strip"));
