// The bars above a clip: its species' clips, playback, zoom, and what is drawn with the art.
/* global PASSES, atClip, badges, byId, choose, chooseByArrows, clipsById, element, isOn,
   keepingFocus, nameOf, neighbour, plural, state, toggle, update, zoomBy */
/* exported listClips, nextPass, showControls, startControls, step */

const anyClip = (test) => [...clipsById.values()].some(test);
const hasPass = (clip, pass) =>
    pass === "color" || pass in clip.passes || pass in clip.pass_troubles;

function step(by) {
    update({ frame: (state.frame + by + state.clip.frames) % state.clip.frames, playing: false });
}

function nextPass() {
    const passes = Object.keys(PASSES).filter((pass) => hasPass(state.clip, pass));
    update({ pass: neighbour(passes, state.pass, 1) });
}

function listClips(clip) {
    const buttons = clip.kind.clips.map((each) =>
        element(
            "button",
            { onclick: () => update(atClip(each)) },
            each.name,
            ...badges(each.findings),
        ),
    );
    keepingFocus(byId("clips"), buttons);
    choose(buttons, buttons[clip.kind.clips.indexOf(clip)]);
    byId("kind").replaceChildren(nameOf(clip.kind.name));
    const speed = `${Number(clip.fps.toFixed(2))} fps${clip.durations_ms ? " on average" : ""}`;
    byId("timing").textContent = [
        `${plural(clip.frames, "frame")} at ${speed}`,
        clip.loop ? "loops" : "plays once",
        clip.kind.flying ? "flying" : !clip.grounded && "not grounded",
        !clip.kind.subject && "only for comparison",
    ]
        .filter(Boolean)
        .join(" · ");
}

function showControls() {
    byId("play").textContent = state.playing ? "Pause" : "Play";
    byId("background").value = state.background;
    byId("pass").value = state.pass;
    for (const option of byId("pass").options) option.disabled = !hasPass(state.clip, option.value);
    for (const button of byId("overlays").children) button.ariaPressed = isOn(button.value);
}

// A project with no passes, or no points, has no control for them.
function startControls() {
    chooseByArrows(byId("clips"));
    byId("play").onclick = () => toggle("playing");
    byId("step-back").onclick = () => step(-1);
    byId("step-on").onclick = () => step(1);
    byId("zoom-out").onclick = () => zoomBy(-1);
    byId("zoom-in").onclick = () => zoomBy(1);
    byId("zoom-fit").onclick = () => update({ zoom: null });
    for (const id of ["background", "pass"]) {
        byId(id).onchange = ({ target }) => update({ [id]: target.value });
    }
    byId("pass").append(...Object.entries(PASSES).map(([pass, name]) => new Option(name, pass)));
    byId("pass").hidden = !anyClip(
        (clip) => Object.keys({ ...clip.passes, ...clip.pass_troubles }).length,
    );
    byId("show-points").hidden = !anyClip((clip) => clip.points.length || clip.track_trouble);
    for (const button of byId("overlays").children) button.onclick = () => toggle(button.value);
}
