// The report's data, linked up. The scripts are joined into one module, in the order that
// CMakeLists.txt lists them. Each declares what it takes from the others, and what it gives.
/* global Cell */
/* exported COMPASS, PASSES, SEVERITIES, cellIndex, clamp, clipsById, compass, data, facing,
   findings, gravestFirst, isAccepted, mirrorOf, neighbour, range, remembered, sharedDirections,
   species, speciesByName, subjects */

const data = JSON.parse(document.getElementById("data").textContent);
const { species } = data;
// The others come last, and are there only because a finding compares a subject with them.
const subjects = species.filter((kind) => kind.subject);
// An accepted finding is drawn like any other, but has a severity of its own that no badge counts.
const findings = [
    ...data.findings,
    ...data.accepted.map((finding) => ({ ...finding, severity: "accepted" })),
];

const COMPASS = ["s", "sw", "w", "nw", "n", "ne", "e", "se"];
const SEVERITIES = ["error", "warning", "note"];
const PASSES = {
    color: "Colour",
    normal: "Normal",
    emissive: "Emissive",
    shadow: "Shadow",
    mask: "Mask",
};

const speciesByName = new Map(species.map((kind) => [kind.name, kind]));
const clipsById = new Map();
species.forEach((kind, index) => {
    for (const clip of kind.clips) {
        // `directions` is in the order of the sheet's rows, and `compass` in that of a turn.
        const compass = COMPASS.filter((direction) => clip.directions.includes(direction));
        Object.assign(clip, { kind, compass, cell: new Cell(clip.cell), findings: [] });
        // Each pass is a clip of its own, which differs only in its art.
        for (const [name, art] of Object.entries(clip.passes)) clip.passes[name] = { ...clip, art };
        clipsById.set(clip.id, clip);
    }
    const reference = clipsById.get(kind.reference);
    // The thumbnail is a clip of its own, which the lists draw and no link leads to.
    const art = reference.thumbnail;
    const { x, y } = reference.cell.pivot;
    const pivot = { x: x / art.reduction, y: y / art.reduction };
    const thumbnail = { ...reference, art, cell: new Cell({ ...art, pivot }), frames: 1 };
    Object.assign(kind, { index, findings: [], reference, thumbnail });
});
const compass = COMPASS.filter((direction) =>
    species.some((kind) => kind.reference.compass.includes(direction)),
);
findings.forEach((finding, index) => {
    const clip = clipsById.get(finding.asset);
    Object.assign(finding, { index, clip, twin: speciesByName.get(finding.twin) });
    clip.findings.push(finding);
    clip.kind.findings.push(finding);
});
const gravestFirst = [...SEVERITIES, "accepted"].flatMap((severity) =>
    findings.filter((finding) => finding.severity === severity),
);

const isAccepted = (finding) => finding.severity === "accepted";
const mirrorOf = (direction) => COMPASS[(8 - COMPASS.indexOf(direction)) % 8];
const range = (count) => Array.from({ length: count }, (_, index) => index);
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

const cellIndex = (clip, direction, frame) =>
    clip.directions.indexOf(direction) * clip.frames + frame;

function remembered(map, key, make) {
    if (!map.has(key)) map.set(key, make());
    return map.get(key);
}

function neighbour(items, item, step) {
    const at = items.indexOf(item);
    return at < 0 ? items.at(step > 0 ? 0 : -1) : items.at((at + step) % items.length);
}

// As in a game: the nearest direction that the clip has, and of two as near, the earlier.
function facing(clip, wanted) {
    const distance = (direction) => {
        const steps = Math.abs(COMPASS.indexOf(direction) - COMPASS.indexOf(wanted));
        return Math.min(steps, 8 - steps);
    };
    return clip.directions.reduce((best, each) => (distance(each) < distance(best) ? each : best));
}

const sharedDirections = (clip, other) =>
    clip.compass.filter((direction) => other.compass.includes(direction));
