// The pieces that art comes in, as art.h and files.h describe them. Each is a PNG in base64, either
// in the page or in a script beside it.
/* global byId, data, element */
/* exported decodePiece, readPiece */

function readScript(src) {
    return new Promise((resolve, reject) => {
        const script = element("script", { src });
        script.onload = script.onerror = () => {
            script.remove();
            if (script.png) resolve(script.png);
            else reject(new Error(`${src} is missing or damaged. Keep the report's folder whole.`));
        };
        document.head.append(script);
    });
}

const readPiece = (name) =>
    byId(name)?.textContent ?? readScript(data.piece_path.replace("*", name));

// Unlike an image element, a bitmap stays decoded while a clip plays, and can be let go of at once.
function decodePiece(base64) {
    const characters = atob(base64);
    const bytes = new Uint8Array(characters.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
    return createImageBitmap(new Blob([bytes], { type: "image/png" }));
}
