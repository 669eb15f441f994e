// Keeps the address in step with the state. Each clip, finding or pair is a step of the history.
/* global byId, linkOfState, readLink, state, update */
/* exported followAddress, recordAddress */

// Safari allows 100 changes to the history in 10 s, and a held key would use them up. So past 40,
// each waits for a pause, which leaves time for only 40 more.
const RATION = { changes: 40, periodMs: 10_000, pauseMs: 250 };
let changeTimes = [];
let addressTimer;
let recordedPlace;
let knownHash;

const placeOfState = () =>
    state.comparing
        ? state.pair.map((kind) => kind.name).join()
        : `${state.clip.id} ${state.finding?.index}`;

function tellOfLink(problems) {
    byId("link-notice").firstElementChild.textContent = problems.join(" ");
    byId("link-notice").hidden = !problems.length;
}

function writeAddress() {
    const link = linkOfState();
    // The address changes a moment before the page is told, and the new one must stand.
    if (location.hash !== knownHash || link === knownHash) return;
    history[placeOfState() === recordedPlace ? "replaceState" : "pushState"](null, "", link);
    changeTimes.push(performance.now());
    knownHash = location.hash;
    recordedPlace = placeOfState();
}

function recordAddress() {
    clearTimeout(addressTimer);
    if (placeOfState() !== recordedPlace) tellOfLink([]);
    changeTimes = changeTimes.filter((time) => performance.now() - time < RATION.periodMs);
    if (changeTimes.length < RATION.changes) writeAddress();
    else addressTimer = setTimeout(writeAddress, RATION.pauseMs);
}

function followAddress() {
    knownHash = location.hash;
    const { changes, problems } = readLink(knownHash);
    Object.assign(state, changes);
    recordedPlace = placeOfState();
    tellOfLink(problems);
    byId("link-notice").lastElementChild.onclick = () => {
        tellOfLink([]);
        update({}); // the art gets the room
    };
    update(changes);
}
