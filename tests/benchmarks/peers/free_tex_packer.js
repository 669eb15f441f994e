// Stacks the frames in each folder of ART into one sheet:  free_tex_packer.js ART OUT
const fs = require("fs");
const { packAsync } = require("free-tex-packer-core");

async function main(art, out) {
  for (const asset of fs.readdirSync(art).sort()) {
    const frames = fs.readdirSync(`${art}/${asset}`).sort().map((name) => ({
      path: name,
      contents: fs.readFileSync(`${art}/${asset}/${name}`),
    }));
    const files = await packAsync(frames, {
      textureName: asset,
      width: 48,
      height: 56 * frames.length,
      allowRotation: false,
      allowTrim: false,
      detectIdentical: false,
    });
    for (const file of files) fs.writeFileSync(`${out}/${file.name}`, file.buffer);
  }
}

main(...process.argv.slice(2));
