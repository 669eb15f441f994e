// The state as a link, and back. A link may be mistyped, or older than the report, so reading one
// also gives a sentence for each part that could not be followed.
/* global BACKGROUNDS, COMPASS, DEFAULT_VIEW, PASSES, ZOOMS, atClip, atFinding, clipsById,
   directionOnShow, facing, nearestName, sameName, species, speciesByName, state */
/* exported linkOfState, readLink */

const PLACE_FIELDS = ["clip", "compare", "direction", "frame", "finding", "nth"];
const SWITCH = { 0: false, 1: true };

// For each setting that is no switch: its spellings, and what they mean.
const spelled = (values) => Object.fromEntries(values.map((value) => [value, value]));
const SPELLINGS = {
    zoom: spelled(ZOOMS),
    background: spelled(Object.keys(BACKGROUNDS)),
    pass: spelled(Object.keys(PASSES)),
    direction: spelled(COMPASS),
};

const findingsOfRule = (clip, rule) => clip.findings.filter((finding) => finding.rule === rule);

function clipFields() {
    const { clip, finding, playing, frame } = state;
    const alike = findingsOfRule(clip, finding?.rule);
    return {
        clip: clip.id,
        direction: directionOnShow(),
        // A link to a finding opens paused, so it always has a frame.
        frame: playing ? finding && (finding.frame ?? frame) : frame,
        finding: finding?.rule,
        nth: alike.length > 1 ? alike.indexOf(finding) + 1 : null,
    };
}

// No name or value has a character that needs escaping.
function linkOfState() {
    const fields = state.comparing
        ? { compare: state.pair.map((kind) => kind.name), direction: state.direction }
        : clipFields();
    for (const [key, usual] of Object.entries(DEFAULT_VIEW)) {
        if (state[key] !== usual) fields[key] = key in SPELLINGS ? state[key] : +state[key];
    }
    const given = Object.entries(fields).filter(([, value]) => (value ?? null) !== null);
    return `#${given.map((field) => field.join("=")).join("&")}`;
}

// `items` is a map by name.
function findNamed(noun, typed, items, fallback, problems) {
    const names = [...items.keys()];
    const name = sameName(typed, names);
    if (name) return items.get(name);
    const instead = nearestName(typed, names) ?? fallback;
    problems.push(`This report has no ${noun} “${typed}”, so it shows ${instead} instead.`);
    return items.get(instead);
}

function readPair(fields, problems) {
    const names = fields.get("compare").split(",");
    const pair = state.pair.map((kind, side) =>
        names[side] ? findNamed("species", names[side], speciesByName, kind.name, problems) : kind,
    );
    return { comparing: true, pair };
}

// A clip that is gone gives way to another of its species. A species' name means its reference.
function findClip(typed, problems) {
    if (!typed) return species[0].reference;
    const named = clipsById.get(typed) ?? speciesByName.get(typed)?.reference;
    if (named) return named;
    const kind = species.find(({ name }) => typed.startsWith(`${name}_`)) ?? species[0];
    return findNamed("clip", typed, clipsById, kind.reference.id, problems);
}

function findFinding(clip, fields, problems) {
    const rule = fields.get("finding");
    const alike = findingsOfRule(clip, rule);
    const finding = fields.has("nth")
        ? alike[fields.get("nth") - 1]
        : (alike.find(({ direction }) => direction === fields.get("direction")) ?? alike[0]);
    if (rule && !finding) {
        problems.push(`${clip.id} has no such “${rule}” finding. It may have been mended.`);
    }
    return finding;
}

function readClip(fields, problems) {
    const clip = findClip(fields.get("clip"), problems);
    const finding = findFinding(clip, fields, problems);
    const place = finding ? atFinding(finding) : atClip(clip);
    const [direction, frame] = [fields.get("direction"), fields.get("frame")];
    if (COMPASS.includes(direction) && !clip.compass.includes(direction)) {
        const [lacked, nearest] = [direction, facing(clip, direction)].map((d) => d.toUpperCase());
        problems.push(`${clip.id} has no direction ${lacked}. The nearest is ${nearest}.`);
    }
    if (frame === null) return place;
    const number = /^\d+$/.test(frame) ? Math.min(frame, clip.frames - 1) : 0;
    if (number !== Number(frame)) {
        problems.push(`${clip.id} has no frame “${frame}”. Its last is ${clip.frames - 1}.`);
    }
    return { ...place, frame: number, playing: false };
}

function readSettings(fields, problems) {
    const settings = { ...DEFAULT_VIEW };
    for (const [key, typed] of fields) {
        const isSetting = key === "direction" || Object.hasOwn(DEFAULT_VIEW, key);
        const meanings = isSetting ? (SPELLINGS[key] ?? SWITCH) : {};
        if (Object.hasOwn(meanings, typed)) settings[key] = meanings[typed];
        else if (isSetting || !PLACE_FIELDS.includes(key)) {
            problems.push(`The link's “${key}=${typed}” was not understood.`);
        }
    }
    return settings;
}

function readLink(hash) {
    const typed = hash.slice(1).toLowerCase();
    const isBareName = typed && typed !== "compare" && !/[=&]/.test(typed);
    const fields = new URLSearchParams(isBareName ? `clip=${typed}` : typed);
    const problems = [];
    const place = (fields.has("compare") ? readPair : readClip)(fields, problems);
    return { changes: { ...place, ...readSettings(fields, problems) }, problems };
}
