// tests/timeline_cases.inc holds this, the generated header and the compositor to one answer.
/* exported frameAt */

// A loop wraps, and any other clip holds its last frame.
function frameAt({ frames, fps, loop }, seconds) {
    // In binary, a time such as 0.7 falls just short of the frame that it is meant to start.
    const elapsed = Math.floor(seconds * fps + 1e-4);
    if (!(elapsed > 0)) return 0;
    if (!loop) return Math.min(elapsed, frames - 1);
    return elapsed < 1e18 ? elapsed % frames : 0;
}
