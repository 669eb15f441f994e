// The IoU of every pair of species. It is a canvas, since 200 species make 40,000 cells.
/* global ARROWS, byId, clamp, data, iouOf, iouText, severityOf, sizeCanvas, species, state,
   update */
/* exported paintMatrix, startMatrix */

const MATRIX_SIDE = 400;
const NAMED_FROM = 14; // the least side of a square that has room for names, in CSS pixels
const NUMBERED_FROM = 30;
const SEVERITY_COLOURS = {
    error: "#ff8585",
    warning: "#ffc857",
    note: "#7fd6c9",
    accepted: "#a3aab8",
};
let matrixLayout; // in device pixels

const matrixFont = (scale) => `${11 * scale}px system-ui, sans-serif`;

// With a gap on either side.
function widestName() {
    const context = Object.assign(byId("matrix").getContext("2d"), { font: matrixFont(1) });
    return Math.ceil(Math.max(...species.map(({ name }) => context.measureText(name).width))) + 8;
}

// Names are shown whole, or not at all.
function layOutMatrix() {
    const width = byId("likeness").clientWidth;
    const widest = widestName();
    const named = Math.min(MATRIX_SIDE, width - widest) / species.length >= NAMED_FROM;
    const margin = named ? widest : 0;
    const side = Math.min(48, Math.min(MATRIX_SIDE, width - margin) / species.length);
    const upright = named && side >= widest;
    const [left, top, square] = [margin, upright ? 20 : margin, side].map((length) =>
        Math.floor(length * devicePixelRatio),
    );
    const numbered = side >= NUMBERED_FROM;
    return { named, numbered, left, top, upright, square: Math.max(1, square) };
}

function shadeOf(a, b) {
    if (a.original === b.original || iouOf(a, b) === null) return "#1f2228";
    return SEVERITY_COLOURS[severityOf(a, b)] ?? `hsl(215 35% ${14 + 36 * iouOf(a, b) ** 2}%)`;
}

function paintNames(context) {
    const { left, top, square, upright } = matrixLayout;
    const gap = 4 * devicePixelRatio;
    context.fillStyle = "#a3aab8";
    for (const { name, index } of species) {
        const middle = (index + 0.5) * square;
        context.textAlign = "right";
        context.fillText(name, left - gap, top + middle);
        context.save();
        context.translate(left + middle, upright ? top / 2 : top - gap);
        context.rotate(upright ? 0 : -Math.PI / 2);
        context.textAlign = upright ? "center" : "left";
        context.fillText(name, 0, 0);
        context.restore();
    }
}

function paintSquare(context, a, b) {
    const { left, top, square, named, numbered } = matrixLayout;
    const [x, y] = [left + b.index * square, top + a.index * square];
    context.fillStyle = shadeOf(a, b);
    context.fillRect(x, y, square - named, square - named);
    if (!numbered || a === b) return;
    context.fillStyle = severityOf(a, b) ? "#17191d" : "#e8ebf1";
    context.fillText(iouOf(a, b)?.toFixed(2) ?? "–", x + square / 2, y + square / 2);
}

function paintMatrix() {
    matrixLayout = layOutMatrix();
    const { left, top, square, named } = matrixLayout;
    const span = square * species.length;
    const context = sizeCanvas(byId("matrix"), left + span, top + span);
    Object.assign(context, {
        font: matrixFont(devicePixelRatio),
        textBaseline: "middle",
        textAlign: "center",
    });
    for (const a of species) for (const b of species) paintSquare(context, a, b);
    const [y, x] = state.pair.map((kind) => kind.index * square);
    if (named) {
        paintNames(context);
    } else {
        context.fillStyle = "#ffffff50";
        context.fillRect(0, y, span, square);
        context.fillRect(x, 0, square, span);
    }
    const grow = named ? -1 : 3;
    Object.assign(context, { strokeStyle: "#fff", lineWidth: 2 });
    context.strokeRect(left + x - grow, top + y - grow, square + 2 * grow, square + 2 * grow);
}

const speciesAt = (index) => species[clamp(Math.floor(index), 0, species.length - 1)];

function pairUnder({ offsetX, offsetY }) {
    const { left, top, square } = matrixLayout;
    return [
        speciesAt((offsetY * devicePixelRatio - top) / square),
        speciesAt((offsetX * devicePixelRatio - left) / square),
    ];
}

function moveInMatrix(event) {
    const move = ARROWS[event.key]?.toReversed(); // the first of a pair is the row
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    const stride = event.shiftKey ? 10 : 1;
    update({ pair: state.pair.map((kind, side) => speciesAt(kind.index + stride * move[side])) });
}

function startMatrix() {
    const read = (
        words = "A lighter square is a closer pair. A pair that is too alike has the colour of " +
            "its finding.",
    ) => (byId("reading").textContent = words);
    Object.assign(byId("matrix"), {
        hidden: !data.iou,
        onkeydown: moveInMatrix,
        onclick: (event) => update({ pair: pairUnder(event) }),
        onpointerleave: () => read(),
        onpointermove(event) {
            const [a, b] = pairUnder(event);
            read(`${a.name} and ${b.name}: ${iouText(a, b) || "not compared"}`);
        },
    });
    read(data.iou ? undefined : "There are too many species for a matrix.");
}
