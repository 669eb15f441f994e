// tests/timeline_cases.inc holds this, the generated header and the compositor to one answer.
/* exported frameAt, frameStart, eventsOn */

// In seconds. That of the clip's `frames` is its length.
function frameStart({ fps, durations_ms: durations }, frame) {
    if (!durations) return frame / fps;
    return durations.slice(0, frame).reduce((sum, ms) => sum + ms, 0) / 1000;
}

// A loop wraps, and any other clip holds its last frame. In binary, a time such as 0.7 falls just
// short of the frame that it is meant to start, so a little is added.
function frameAt(clip, seconds) {
    const { frames, fps, loop, durations_ms: durations } = clip;
    if (!(seconds > 0)) return 0;
    if (!durations) {
        const elapsed = Math.floor(seconds * fps + 1e-4);
        if (!loop) return Math.min(elapsed, frames - 1);
        return elapsed < 1e18 ? elapsed % frames : 0;
    }
    let left = 1000 * seconds + 0.01;
    if (loop) left = left < 1e15 ? left % (1000 * frameStart(clip, frames)) : 0;
    let frame = 0;
    while (frame < frames - 1 && left >= durations[frame]) left -= durations[frame++];
    return frame;
}

function eventsOn({ events = {} }, frame) {
    return Object.keys(events).filter((name) => [events[name]].flat().includes(frame));
}
