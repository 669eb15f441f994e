// Packs every frame under ART into one atlas:  free_tex_atlas.js ART OUT PACKER METHOD SIDE
const fs = require("fs");
const { packAsync } = require("free-tex-packer-core");

async function main(art, out, packer, packerMethod, side) {
  const frames = fs.readdirSync(art).sort().flatMap((asset) =>
    fs.readdirSync(`${art}/${asset}`).sort().map((name) => ({
      path: `${asset}_${name}`,
      contents: fs.readFileSync(`${art}/${asset}/${name}`),
    })));
  const files = await packAsync(frames, {
    textureName: "atlas",
    packer,
    packerMethod,
    width: Number(side),
    height: Number(side),
    padding: 1, // on each side, so frames are 2 apart
    allowRotation: false,
    allowTrim: true,
    detectIdentical: true,
  });
  for (const file of files) fs.writeFileSync(`${out}/${file.name}`, file.buffer);
}

main(...process.argv.slice(2));
