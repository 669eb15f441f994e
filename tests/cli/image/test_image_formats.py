import io
import shutil
import struct
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageOps

from support import project as runner
from support.image_files import HAS_MODULE, MODULE, exr, linear, psd, saved, with_module
from support.raw_images import bmp, tiff
from support.sheets import cleared

# Noise, with every alpha.
ART = np.random.default_rng(1).integers(0, 256, (32, 24, 4), np.uint8)
ART[..., 3] = np.arange(32 * 24).reshape(32, 24) % 256
SIZE = (24, 32)
GREY = ART[..., [0, 3]]
OPAQUE = np.dstack([ART[..., :3], np.full((32, 24), 255, np.uint8)])

EXACT = {
    "a.tga": saved(ART, "TGA"),
    "rle.TGA": saved(ART, "TGA", compression="tga_rle", orientation=1),
    "a.tif": saved(ART, "TIFF"),
    "lzw.tiff": saved(ART, "TIFF", compression="tiff_lzw"),
    "a.bmp": bmp(ART[..., [2, 1, 0, 3]], 32, 108, (0xFF0000, 0xFF00, 0xFF, 0xFF000000)),
    "a.webp": saved(ART, "WEBP", lossless=True),
    "a.sgi": saved(ART, "SGI"),
    "misnamed.tga": saved(ART, "TIFF"),
}
AS_PILLOW_READS = {
    "grey.tga": saved(ART, "TGA", "L"),
    "grey_alpha.tga": saved(GREY, "TGA"),
    "palette.tga": saved(ART[..., :3], "TGA", "P"),
    "rgb.tga": saved(ART, "TGA", "RGB"),
    "blank.tga": saved(ART * 0, "TGA"),
    "grey.tif": saved(ART, "TIFF", "L"),
    "grey_alpha.tif": saved(GREY, "TIFF"),
    "palette.tif": saved(ART[..., :3], "TIFF", "P"),
    "rgb.bmp": saved(ART, "BMP", "RGB"),
    "palette.bmp": saved(ART[..., :3], "BMP", "P"),
    "a.gif": saved(ART[..., 0] // 32 * 32, "GIF", transparency=0),
    "a.jpg": saved(ART, "JPEG", "RGB"),
    "a.ppm": saved(ART, "PPM", "RGB"),
}
WHOLE = {**EXACT, **AS_PILLOW_READS, "a.exr": exr(linear(ART)), "a.psd": psd(ART)}


def use(project, name, content):
    project.catalog.update(
        cell={"width": 24, "height": 32}, pivot={"x": 12, "y": 30}, directions=["s"],
        clips={"walk": {"frames": 1}}, species={"imp": {"source": {"path": name}}})
    project.write(name, content)


def packed(decoder, name, content):
    return decoder.sheet(name, content, SIZE)


def refusal(project, name, content):
    """The message and its hint, which must be all that is printed."""
    use(project, name, content)
    result = project.run("pack", status=2)
    message, hint = result.stderr.splitlines()
    assert name in message and "hint: " in hint and not result.stdout
    return result.stderr


def distance(a, b):
    return np.abs(a.astype(int) - b).max()


def loads_openimageio(project):
    return "libOpenImageIO" in project.run("pack", env={"LD_DEBUG": "files"}).stderr


@with_module
@pytest.mark.parametrize("name", EXACT)
def test_straight_alpha_survives_exactly(decoder, name):
    assert distance(packed(decoder, name, EXACT[name]), cleared(ART)) == 0


@with_module
@pytest.mark.parametrize("name", AS_PILLOW_READS)
def test_grey_palettes_and_opaque_formats_agree_with_another_reader(decoder, name):
    expected = np.array(Image.open(io.BytesIO(AS_PILLOW_READS[name])).convert("RGBA"))
    assert distance(packed(decoder, name, AS_PILLOW_READS[name]), cleared(expected)) == 0


@with_module
@pytest.mark.parametrize("extension, options, levels", [
    ("tga", [], 0), ("tif", [], 0), ("exr", ["-d", "half", "--compression", "piz"], 1),
    ("exr", ["--tile", "32", "32"], 1)])
def test_a_project_gives_the_same_sheets_in_any_format(project, extension, options, levels):
    kinds = {"ogre": "brute", "dog": "hound"}
    for kind, plan in kinds.items():
        project.add_species(kind, plan)
    project.run("sync")
    sheets = {kind: project.sheet(f"{kind}_walk") for kind in kinds}
    for png in list(project.root.glob("art/*/walk.png")):
        image, other = Image.open(png), png.with_suffix(f".{extension}")
        if options:
            other.write_bytes(exr(linear(np.array(image))))
            subprocess.run(["oiiotool", other, *options, "-o", other], check=True)
        else:
            image.save(other)
        png.unlink()
    shutil.rmtree(project.root / "generated")
    project.catalog["source"]["path"] = f"art/{{kind}}/{{clip}}.{extension}"
    project.run("sync", "-j", 2)
    for kind, sheet in sheets.items():
        assert distance(project.sheet(f"{kind}_walk"), sheet) <= levels


@with_module
def test_sixteen_bits_go_to_the_nearest_level(decoder):
    # Each value is as far from its level as it can be.
    deep = (ART.astype(int) * 257 + np.where(ART % 2, -128, 128)).astype("<u2")
    assert distance(packed(decoder, "a.tif", tiff(deep, 2, [2])), cleared(ART)) == 0


@with_module
def test_associated_alpha_is_divided_out(decoder):
    samples = np.dstack([np.rint(ART[..., :3] * (ART[..., 3:] / 255) * 257), ART[..., 3:] * 257.0])
    content = tiff(samples.astype("<u2"), 2, [1])
    assert distance(packed(decoder, "a.tif", content), cleared(ART)) == 0


@with_module
@pytest.mark.parametrize("name, content, expected", [
    ("a.exr", exr(linear(ART)), ART),
    ("float.tif", tiff(linear(ART), 2, [1]), ART),
    ("grey.exr", exr(linear(ART)[..., [0, 3]], "YA"), ART[..., [0, 0, 0, 3]]),
    ("opaque.exr", exr(linear(OPAQUE)[..., :3], "RGB"), OPAQUE),
    ("depth.exr", exr(linear(OPAQUE)[..., [0, 1, 2, 0]], "RGBZ"), OPAQUE),
    ("passes.exr", exr(np.dstack([linear(ART[::-1]), linear(ART)]),
                       [f"View.{layer}.{c}" for layer in ("AO", "Combined") for c in "RGBA"]), ART),
    ("mask.tif", tiff(ART, 2, [0]), OPAQUE),
    ("alpha_and_mask.tif", tiff(ART[..., [0, 1, 2, 3, 0]], 2, [2, 0]), ART),
    ("grey_and_mask.tif", tiff(ART[..., [0, 3, 1]], 1, [2, 0]), ART[..., [0, 0, 0, 3]]),
], ids=lambda value: value if isinstance(value, str) else "")
def test_floats_become_srgb_and_extra_channels_are_ignored(decoder, name, content, expected):
    assert distance(packed(decoder, name, content), cleared(expected)) == 0


@with_module
def test_floats_out_of_range_are_clamped(decoder):
    samples = linear(ART)
    samples[0, :4] = [(np.nan, np.inf, -np.inf, 1), (7, -1, 0.5, 3), (1, 1, 1, np.nan),
                      (np.inf, 0, 0, np.inf)]
    assert packed(decoder, "a.exr", exr(samples))[0, :4].tolist() == [
        [0, 255, 0, 255], [255, 0, 188, 255], [0, 0, 0, 0], [255, 0, 0, 255]]


@with_module
def test_an_exr_is_its_display_window(decoder):
    # The data overhangs the window on the left, and falls short of it elsewhere.
    content = exr(linear(ART[:20]), at=(97, -45), display=(100, -50, 123, -19))
    expected = np.zeros_like(ART)
    expected[5:25, :21] = ART[:20, 3:]
    assert distance(packed(decoder, "a.exr", content), cleared(expected)) == 0


@with_module
@pytest.mark.parametrize("orientation", range(2, 9))
def test_a_tiff_is_turned_as_its_orientation_says(decoder, orientation):
    stored = Image.fromarray(ART.swapaxes(0, 1).copy() if orientation >= 5 else ART)
    stored.getexif()[274] = orientation
    stored.info["exif"] = stored.getexif().tobytes()
    sheet = packed(decoder, "a.tif", tiff(np.array(stored), 2, [2], tags={274: [orientation]}))
    assert distance(sheet, cleared(np.array(ImageOps.exif_transpose(stored)))) == 0


@with_module
@pytest.mark.parametrize("stored, order", [
    (ART, [0, 1, 2, 3]), (GREY, [0, 0, 0, 1]), (OPAQUE, [0, 1, 2, 3]),
    (ART * np.uint8([0, 0, 1, 1]) + np.uint8([0, 255, 0, 0]), [0, 1, 2, 3])])
def test_a_psd_gives_its_composite_without_the_white_it_was_blended_with(decoder, stored, order):
    sheet, expected = packed(decoder, "a.psd", psd(stored)), cleared(stored[..., order])
    assert distance(sheet[..., 3], expected[..., 3]) == 0
    # Blending rounds by half a level, which dividing by alpha enlarges, and rounds again.
    allowed = np.where(expected[..., 3:] == 255, 0, 127.5 / np.maximum(expected[..., 3:], 1) + 1)
    assert (np.abs(sheet.astype(int) - expected) <= allowed).all()


@with_module
@pytest.mark.parametrize("stored, order", [(ART, [0, 1, 2]), (GREY, [0, 0, 0])])
def test_a_selection_saved_in_a_psd_is_not_its_alpha(decoder, stored, order):
    sheet = packed(decoder, "a.psd", psd(stored, transparent=False))
    assert distance(sheet, np.dstack([stored[..., order], OPAQUE[..., 3]])) == 0


@with_module
def test_radiance_files_are_linear(project, decoder):
    project.write("a.exr", exr(linear(OPAQUE)[..., [0, 0, 0]], "RGB"))
    subprocess.run(["oiiotool", "a.exr", "-o", "a.hdr"], cwd=project.root, check=True)
    content = (project.root / "a.hdr").read_bytes()
    assert distance(packed(decoder, "a.hdr", content), OPAQUE[..., [0, 0, 0, 3]]) <= 1


@with_module
def test_files_without_a_picture_say_so(project):
    assert "Maximize Compatibility" in refusal(project, "a.psd", psd(ART, has_composite=False))
    assert "no R, G and B" in refusal(project, "a.exr", exr(linear(ART)[..., :1], "Z"))


@with_module
@pytest.mark.parametrize("format", ["GIF", "TIFF", "WEBP"])
def test_several_frames_are_not_taken_for_the_first(project, format):
    content = saved(OPAQUE, format, save_all=True, append_images=[Image.fromarray(255 - ART)])
    assert "animated, or has several pages" in refusal(project, f"a.{format.lower()}", content)


@with_module
@pytest.mark.parametrize("name, offset, size", [
    ("a.tga", 12, "<HH"), ("a.gif", 6, "<HH"), ("a.bmp", 18, "<ii")])
def test_a_size_past_the_limit_is_refused_from_the_header(project, name, offset, size):
    content = bytearray(WHOLE[name])
    struct.pack_into(size, content, offset, 20000, 30000)
    assert "20000x30000, and the limit is 256 Mi" in refusal(project, name, bytes(content))


@with_module
def test_the_limit_holds_for_a_display_window(project):
    assert "the limit" in refusal(project, "a.exr", exr(linear(ART), display=(0, 0, 99999, 99999)))


@with_module
@pytest.mark.parametrize("name", [
    "a.tga", "rle.TGA", "a.tif", "lzw.tiff", "a.bmp", "a.webp", "a.sgi", "a.gif", "a.jpg",
    "a.ppm", "a.exr", "a.psd"])
def test_a_cut_off_file_is_refused_by_name(decoder, name):
    content = WHOLE[name]
    for size in (10, len(content) // 2, len(content) - 40):
        assert "damaged or cut off" in decoder.refusal(name, content[:size], SIZE)["message"]


@with_module
def test_openimageio_is_loaded_only_to_decode(project):
    use(project, "a.png", saved(ART, "PNG"))
    assert not loads_openimageio(project)
    use(project, "a.tga", EXACT["a.tga"])
    assert loads_openimageio(project)
    assert not loads_openimageio(project)


@with_module
def test_a_missing_or_broken_module_says_how_to_get_it(project, tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "BINARY", shutil.copy(runner.BINARY, tmp_path))
    message = refusal(project, "a.tga", EXACT["a.tga"])
    assert "is missing" in message and "package monster-assets-openimageio" in message
    (tmp_path / MODULE.name).write_text("not a library")
    assert "cannot be loaded" in refusal(project, "a.tga", EXACT["a.tga"])


@pytest.mark.skipif(HAS_MODULE, reason="built with OpenImageIO")
def test_a_build_without_openimageio_says_how_to_get_it(project):
    message = refusal(project, "a.tga", EXACT["a.tga"])
    assert "TGA files need" in message and "libopenimageio-dev" in message


def test_a_png_is_read_as_one_under_any_name(project):
    use(project, "a.tga", saved(ART, "PNG"))
    assert not loads_openimageio(project)
    assert distance(project.sheet("imp_walk"), cleared(ART)) == 0


@pytest.mark.parametrize("name, content, cause", [
    ("a.png", WHOLE["a.jpg"], "a JPEG image, not a PNG"),
    ("a.exr", b"", "is empty"),
    ("a.tga", b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    ("a.tif", b"<html>", "not an image"),
    ("a.xcf", b"gimp xcf v011", "not an image"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_what_is_no_image_of_its_kind_is_named_without_the_module(project, name, content, cause):
    assert cause in refusal(project, name, content)
