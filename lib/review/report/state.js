// What is on show. Each part of the page listens for changes, and draws itself from this.
/* global closestPairs, facing, species */
/* exported DEFAULT_VIEW, atClip, atFinding, closest, directionOnShow, isOn, listeners, showSpecies,
   speciesOnShow, state, toggle, update */

// The rules about how one frame follows another.
const RULES_OF_TIME = ["frame-facing", "frame-jitter", "frame-order", "loop-seam"];

// How the art is shown. These outlast a change of clip.
const DEFAULT_VIEW = {
    zoom: null, // of the close-up; null to fit
    background: "slate",
    pass: "color",
    pivot: true,
    floor: true,
    edge: false,
    marks: true,
    onion: null, // null: only for a finding about time
    points: false,
    boxes: false,
};

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const closest = closestPairs(50);

const state = {
    comparing: false,
    clip: species[0].reference,
    direction: species[0].reference.compass[0], // it outlasts a clip that lacks it
    frame: 0, // null: the one that shows the finding best
    playing: !stillness.matches,
    finding: null,
    pair: closest[0] ?? [species[0], species.at(-1)],
    ...DEFAULT_VIEW,
};

const listeners = [];
const speciesOnShow = () => (state.comparing ? state.pair[0] : state.clip.kind);
const directionOnShow = () => facing(state.clip, state.direction);
const isAboutTime = (finding) => RULES_OF_TIME.includes(finding?.rule);
const isOn = (key) => state[key] ?? isAboutTime(state.finding);

function update(changes) {
    Object.assign(state, changes);
    for (const listener of listeners) listener(changes);
}

const toggle = (key) => update({ [key]: !isOn(key) });
const atClip = (clip) => ({ comparing: false, clip, frame: 0, finding: null });

function atFinding(finding) {
    return {
        ...atClip(finding.clip),
        finding,
        direction: finding.direction ?? state.direction,
        frame: finding.frame,
        playing: false,
        marks: true,
        pass: "color",
        onion: state.onion || null,
    };
}

function showSpecies(kind) {
    const clip = kind.clips.find(({ name }) => name === state.clip.name) ?? kind.reference;
    update(state.comparing ? { pair: [kind, state.pair[1]] } : atClip(clip));
}
