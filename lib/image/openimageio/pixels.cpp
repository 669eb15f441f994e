#include "image/openimageio/pixels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "image/openimageio/refusal.hpp"

namespace
{

using OIIO::ImageSpec;

// A multiple of the rows that formats compress together, so that none is decompressed twice.
constexpr int BAND_ROWS = 256;

// Where a pixel's values are among the file's channels, and what they mean.
struct encoding {
    std::array<int, 3> colour;
    int alpha; // -1 for none
    bool linear;
    alpha_kind kind;
};

// Blender's multilayer files call the picture "<view layer>.Combined.R" and so on.
std::string picture_prefix(const ImageSpec &spec)
{
    if (spec.channelindex("R") >= 0 || spec.channelindex("Y") >= 0)
        return "";
    for (const char *end : {".Combined.R", ".R"}) {
        for (const std::string &name : spec.channelnames) {
            if (OIIO::Strutil::ends_with(name, end))
                return name.substr(0, name.size() - 1);
        }
    }
    return "";
}

encoding exr_encoding(const ImageSpec &spec)
{
    std::string prefix = picture_prefix(spec);
    auto find = [&](const char *name) { return spec.channelindex(prefix + name); };
    std::array<int, 3> colour = {find("R"), find("G"), find("B")};
    if (colour[1] < 0 && colour[2] < 0) {
        require(find("RY") < 0 && find("BY") < 0, "a luminance and chroma EXR");
        require(find("X") < 0, "an EXR in XYZ colour");
        colour.fill(std::max(colour[0], find("Y")));
    }
    if (*std::min_element(colour.begin(), colour.end()) < 0)
        throw refusal(MON_OIIO_UNSUITABLE, "has no R, G and B channels, nor Y");
    int alpha = -1;
    for (int index : {find("A"), find("a"), find("Alpha"), find("alpha"), spec.channelindex("A")})
        alpha = alpha < 0 ? index : alpha;
    for (int index : {colour[0], colour[1], colour[2], alpha})
        require(index < 0 || spec.channelformat(index).is_floating_point(), "an EXR of integers");
    return {colour, alpha, true, alpha_kind::premultiplied};
}

encoding encoding_of(const std::string &reader, const ImageSpec &spec, const variant &stored)
{
    if (reader == "openexr")
        return exr_encoding(spec);
    bool grey = stored.grey || spec.nchannels < 3;
    encoding found = {{0, grey ? 0 : 1, grey ? 0 : 2}, grey ? 1 : 3, false, stored.alpha};
    found.linear = spec.format.is_floating_point();
    if (stored.alpha_channel)
        found.alpha = stored.alpha_channel;
    if (found.alpha >= spec.nchannels || found.kind == alpha_kind::none)
        found.alpha = -1;
    // OpenImageIO takes the white out of a composite only if it has named its alpha, and does not
    // name that of a grey one.
    if (found.kind == alpha_kind::on_white && spec.alpha_channel >= 0)
        found.kind = alpha_kind::straight;
    return found;
}

// NaN becomes 0.
float clamped(float value)
{
    return value > 0 ? std::min(value, 1.0F) : 0;
}

float to_srgb(float linear)
{
    return linear <= 0.0031308F ? 12.92F * linear : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F;
}

// For a 16-bit value this is the nearest to value / 257, as libpng's scaling is.
uint8_t to_byte(float value)
{
    return static_cast<uint8_t>(std::lround(value * 255));
}

void convert(const encoding &from, const float *values, uint8_t *rgba)
{
    float alpha = from.alpha < 0 ? 1 : clamped(values[from.alpha]);
    if (from.kind == alpha_kind::unstated && alpha > 0 && alpha < 1)
        require(false, "a TIFF that does not say whether its alpha is premultiplied");
    bool on_white = from.kind == alpha_kind::on_white;
    float coverage = (on_white || from.kind == alpha_kind::premultiplied) && alpha > 0 ? alpha : 1;
    float backdrop = on_white ? 1 - alpha : 0;
    for (int channel : from.colour) {
        float value = clamped((values[channel] - backdrop) / coverage);
        *rgba++ = to_byte(from.linear ? to_srgb(value) : value);
    }
    *rgba = to_byte(alpha);
}

// The picture as a viewer shows it, and where the stored pixels lie in it.
struct canvas {
    int width, height; // before it is turned
    int64_t left, top;
    int orientation; // as in TIFF and Exif: 1 is upright, and 5 to 8 swap the axes
};

canvas canvas_of(const std::string &reader, const ImageSpec &spec)
{
    if (reader == "openexr")
        return {spec.full_width, spec.full_height, int64_t{spec.x} - spec.full_x,
                int64_t{spec.y} - spec.full_y, 1};
    int orientation = spec.get_int_attribute("Orientation", 1);
    bool turned = (reader == "tiff" || reader == "jpeg") && orientation > 1 && orientation <= 8;
    return {spec.width, spec.height, 0, 0, turned ? orientation : 1};
}

// The index in the picture of a stored pixel, or -1 if it lies outside.
int64_t place(const canvas &on, int64_t x, int64_t y)
{
    x += on.left;
    y += on.top;
    if (x < 0 || y < 0 || x >= on.width || y >= on.height)
        return -1;
    int turn = on.orientation;
    if (turn == 2 || turn == 3 || turn >= 7)
        x = on.width - 1 - x;
    if (turn == 3 || turn == 4 || turn == 6 || turn == 7)
        y = on.height - 1 - y;
    return turn >= 5 ? x * on.height + y : y * on.width + x;
}

int band_rows_of(const ImageSpec &spec)
{
    if (spec.tile_width > 0)
        return spec.tile_height;
    if (spec.get_string_attribute("planarconfig") != "separate")
        return BAND_ROWS;
    // A TIFF's compressed planes can be read only in whole strips.
    int strip = std::max(spec.get_int_attribute("tiff:RowsPerStrip", spec.height), 1);
    return std::max(BAND_ROWS / strip, 1) * strip;
}

void read_band(OIIO::ImageInput &input, int top, int rows, int channels, float *values)
{
    const ImageSpec &spec = input.spec();
    int y = spec.y + top;
    bool ok =
        spec.tile_width > 0
            ? input.read_tiles(0, 0, spec.x, spec.x + spec.width, y, y + rows, spec.z, spec.z + 1,
                               0, channels, OIIO::TypeFloat, values)
            : input.read_scanlines(0, 0, y, y + rows, spec.z, 0, channels, OIIO::TypeFloat, values);
    // Some readers note the damage, make up the rest and report success.
    if (!ok || input.has_error())
        throw refusal(MON_OIIO_DAMAGED, input.geterror());
}

} // namespace

void mon_oiio_read_pixels(OIIO::ImageInput &input, const variant &stored, mon_oiio_job &job)
{
    const ImageSpec spec = input.spec();
    encoding from = encoding_of(job.reader, spec, stored);
    canvas on = canvas_of(job.reader, spec);
    mon_oiio_set_size(job, spec.width, spec.height);
    mon_oiio_set_size(job, on.width, on.height);
    if (on.orientation >= 5)
        std::swap(job.width, job.height);
    uint8_t *pixels = job.allocate(&job);

    int channels = 1 + std::max({from.colour[0], from.colour[1], from.colour[2], from.alpha});
    int band_rows = std::min(band_rows_of(spec), spec.height);
    std::vector<float> band(static_cast<size_t>(spec.width) * band_rows * channels);
    for (int top = 0; top < spec.height; top += band_rows) {
        int rows = std::min(band_rows, spec.height - top);
        read_band(input, top, rows, channels, band.data());
        const float *values = band.data();
        for (int y = top; y < top + rows; y++) {
            for (int x = 0; x < spec.width; x++, values += channels) {
                if (int64_t index = place(on, x, y); index >= 0)
                    convert(from, values, pixels + 4 * index);
            }
        }
    }
}
