#include "image/openimageio/variants.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "image/openimageio/refusal.hpp"

namespace
{

using std::to_string;

// A file's bytes. Reading past their end throws a refusal.
class fields
{
  public:
    fields(const mon_oiio_job &job, bool big)
        : bytes(reinterpret_cast<const char *>(job.data), job.size), big_endian(big)
    {
    }

    std::string_view text(uint64_t offset, size_t size) const
    {
        if (offset > bytes.size() || size > bytes.size() - offset)
            throw refusal(MON_OIIO_DAMAGED);
        return bytes.substr(offset, size);
    }

    uint64_t operator()(uint64_t offset, size_t size) const
    {
        std::string_view digits = text(offset, size);
        uint64_t number = 0;
        for (size_t i = 0; i < size; i++)
            number = number << 8 | static_cast<uint8_t>(digits[big_endian ? i : size - 1 - i]);
        return number;
    }

  private:
    std::string_view bytes;
    bool big_endian;
};

bool among(uint64_t value, std::initializer_list<uint64_t> values)
{
    return std::find(values.begin(), values.end(), value) != values.end();
}

// Tells whether some bits of each pixel are alpha that matters. Many programs write alpha without
// declaring it, and many leave zeros there, so zeros throughout a picture with colour are padding.
class alpha_tally
{
  public:
    void add(uint64_t pixel)
    {
        in_any |= pixel;
        in_all &= pixel;
    }

    bool is_opaque(uint64_t mask) const
    {
        return (in_all & mask) == mask || (in_any && !(in_any & mask));
    }

  private:
    uint64_t in_any = 0, in_all = UINT64_MAX;
};

// A pixel of a palette image counts as its entry.
alpha_tally tally_tga(const fields &field)
{
    size_t pixel_size = (field(16, 1) + 7) / 8;
    size_t entry_size = (field(7, 1) + 7) / 8;
    uint64_t palette = 18 + field(0, 1);
    uint64_t at = palette + (field(1, 1) ? field(5, 2) * entry_size : 0);
    bool indexed = field(2, 1) % 8 == 1;
    alpha_tally tally;
    for (uint64_t left = field(12, 2) * field(14, 2); left > 0;) {
        // A packet opens with its length less one, plus 128 if it repeats one pixel.
        uint64_t packet = field(2, 1) > 8 ? field(at++, 1) : 0;
        uint64_t length = std::min(left, packet % 128 + 1);
        for (uint64_t i = 0; i < (packet < 128 ? length : 1); i++, at += pixel_size) {
            uint64_t pixel = field(at, pixel_size);
            tally.add(indexed ? field(palette + pixel * entry_size, entry_size) : pixel);
        }
        left -= length;
    }
    return tally;
}

// The kinds of alpha that the extension area of TGA 2.0 can state, and one for its absence.
enum tga_alpha : uint8_t { TGA_NONE, TGA_IGNORED, TGA_KEPT, TGA_USEFUL, TGA_PREMUL, TGA_UNSTATED };

uint64_t tga_alpha_of(const fields &field, size_t size)
{
    constexpr size_t FOOTER_SIZE = 26, EXTENSION_SIZE = 495;
    if (size < FOOTER_SIZE || field.text(size - 18, 16) != "TRUEVISION-XFILE")
        return TGA_UNSTATED;
    uint64_t extension = field(size - FOOTER_SIZE, 4);
    if (!extension || field(extension, 2) < EXTENSION_SIZE)
        return TGA_UNSTATED;
    return field(extension + EXTENSION_SIZE - 1, 1);
}

variant check_tga(mon_oiio_job &job)
{
    enum : uint8_t { INDEXED = 1, COLOUR, GREY };
    fields field(job, false);
    uint64_t type = field(2, 1), kind = type % 8, bits = field(16, 1), descriptor = field(17, 1);
    // With no signature, this is all that tells a TGA from any other file.
    if (!among(type, {1, 2, 3, 9, 10, 11}))
        throw refusal(MON_OIIO_DAMAGED, "its image type is " + to_string(type));
    mon_oiio_set_size(job, static_cast<int>(field(12, 2)), static_cast<int>(field(14, 2)));
    uint64_t colour_bits = kind == INDEXED ? field(7, 1) : bits;
    require((kind == COLOUR || among(bits, {8, 16})) &&
                (kind == GREY || among(colour_bits, {15, 16, 24, 32})),
            "a TGA of an unusual depth (" + to_string(bits) + " bits a pixel)");
    require(descriptor < 64, "a TGA with interleaved rows");
    require(kind != INDEXED || field(3, 2) == 0, "a TGA whose palette does not start at 0");

    bool declared = descriptor % 16 > 0;
    uint64_t stated = tga_alpha_of(field, job.size);
    uint64_t mask = colour_bits == 32 ? 0xFF000000 : 0;
    if (colour_bits == 16 && kind == GREY)
        mask = 0xFF00;
    else if (colour_bits == 16 && declared && stated > TGA_KEPT)
        mask = 0x8000;
    bool readable = kind == COLOUR ? bits == 32 : kind == GREY && descriptor & 8;
    if (readable && (stated == TGA_UNSTATED ? declared : stated > TGA_KEPT))
        return {stated == TGA_PREMUL ? alpha_kind::premultiplied : alpha_kind::straight};
    if (!mask || tally_tga(field).is_opaque(mask))
        return {alpha_kind::none};
    require(kind != INDEXED, "a palette TGA with alpha");
    require(mask != 0x8000, "a 16-bit TGA with alpha");
    require(readable && stated > TGA_IGNORED,
            "a TGA that holds alpha but is marked as having none");
    return {};
}

alpha_tally tally_bmp(const fields &field, const mon_oiio_job &job, size_t pixel_size)
{
    uint64_t row_size = (job.width * pixel_size + 3) / 4 * 4;
    uint64_t row = field(10, 4);
    alpha_tally tally;
    for (int y = 0; y < job.height; y++, row += row_size) {
        for (int x = 0; x < job.width; x++)
            tally.add(field(row + x * pixel_size, pixel_size));
    }
    return tally;
}

variant check_bmp(mon_oiio_job &job)
{
    enum : uint8_t { PLAIN, RLE8, RLE4, MASKS, MASKS_WITH_ALPHA = 6 };
    fields field(job, false);
    // The header's size is its version. The first has 16-bit sizes, no compression and no alpha.
    uint64_t header = field(14, 4);
    if (header == 12)
        return {alpha_kind::none};
    require(among(header, {40, 52, 56, 108, 124}),
            "a BMP with an unusual header (" + to_string(header) + " bytes)");
    auto height = static_cast<int32_t>(field(22, 4));
    mon_oiio_set_size(job, static_cast<int32_t>(field(18, 4)),
                      std::abs(std::max(height, -INT32_MAX)));
    uint64_t bits = field(28, 2), compression = field(30, 4);
    bool runs = (compression == RLE8 && bits == 8) || (compression == RLE4 && bits == 4);
    bool masks = (compression == MASKS && bits >= 16) ||
                 (compression == MASKS_WITH_ALPHA && (bits == 32 || header > 40));
    require(compression == PLAIN || runs || masks,
            "a BMP with an unusual compression (number " + to_string(compression) + ")");
    require(among(bits, {1, 4, 8, 16, 24, 32}), "a " + to_string(bits) + "-bit BMP");
    if (runs) {
        uint64_t colours = field(46, 4) ? field(46, 4) : uint64_t{1} << bits;
        require(height > 0, "a run-length BMP stored from the top down");
        require(field(10, 4) == 14 + header + 4 * colours,
                "a run-length BMP with a gap before its pixels");
    }
    if (!masks) {
        require(bits != 16 || header == 40 || among(field(54, 4), {0, 0x7C00}),
                "a 16-bit BMP with channel masks that it does not use");
        bool alpha = bits == 32 && !tally_bmp(field, job, 4).is_opaque(0xFF000000);
        return {alpha ? alpha_kind::straight : alpha_kind::none};
    }
    uint64_t alpha = header >= 56 || compression == MASKS_WITH_ALPHA ? field(66, 4) : 0;
    if (bits == 16) {
        require(!alpha || tally_bmp(field, job, 2).is_opaque(alpha), "a 16-bit BMP with alpha");
        return {alpha_kind::none};
    }
    require(field(54, 4) == 0xFF0000 && field(58, 4) == 0xFF00 && field(62, 4) == 0xFF &&
                among(alpha, {0, 0xFF000000}),
            "a " + to_string(bits) + "-bit BMP whose channel masks are not in the order BGRA");
    return {alpha ? alpha_kind::straight : alpha_kind::none};
}

// A tag of a TIFF's first page: where its numbers lie, and how many there are.
struct tiff_tag {
    uint64_t offset, count;
    size_t size;
};

tiff_tag find_tiff_tag(const fields &field, uint64_t number)
{
    enum : uint8_t { BYTE = 1, SHORT = 3, LONG = 4, BIG_TIFF = 43 };
    size_t wide = field(2, 2) == BIG_TIFF ? 8 : 4;
    size_t count_size = wide == 8 ? 8 : 2;
    uint64_t page = field(wide, wide);
    uint64_t at = page + count_size;
    for (uint64_t left = field(page, count_size); left > 0; left--, at += 4 + 2 * wide) {
        if (field(at, 2) != number)
            continue;
        uint64_t type = field(at + 2, 2), count = field(at + 4, wide), value = at + 4 + wide;
        size_t size = type == BYTE ? 1 : type == SHORT ? 2 : type == LONG ? 4 : 8;
        return {count <= wide / size ? value : field(value, wide), count, size};
    }
    return {};
}

// A palette's levels have 16 bits. Some programs fill only one byte of the two, and OpenImageIO
// would make their colours a level too dark, or black.
std::vector<uint8_t> with_full_palette(const fields &field, const mon_oiio_job &job, tiff_tag map)
{
    uint64_t used = 0;
    for (uint64_t i = 0; i < map.count; i++)
        used |= field(map.offset + 2 * i, 2);
    if (map.size != 2 || (used & 0xFF && used & 0xFF00))
        return {};
    std::vector<uint8_t> copy(job.data, job.data + job.size);
    for (uint64_t at = map.offset; at < map.offset + 2 * map.count; at += 2)
        copy[at] = copy[at + 1] = copy[at] | copy[at + 1];
    return copy;
}

enum tiff_model : uint8_t { WHITE_IS_0, BLACK_IS_0, RGB, PALETTE, MASK, CMYK, YCBCR };
enum tiff_type : uint8_t { UNSIGNED = 1, SIGNED, FLOAT, UNTYPED };

bool is_tiff_depth_read(uint64_t model, uint64_t type, uint64_t bits)
{
    bool whole = type == UNSIGNED || (type == UNTYPED && bits <= 8);
    switch (model) {
    case WHITE_IS_0:
        return whole && among(bits, {1, 2, 4, 6, 8});
    case PALETTE:
        return whole && among(bits, {1, 2, 4, 8});
    case CMYK:
        return whole && among(bits, {8, 16});
    case YCBCR:
        return whole && bits == 8;
    default:
        return (whole && among(bits, {1, 2, 4, 6, 8, 10, 12, 14, 16, 24, 32})) ||
               (type == SIGNED && among(bits, {8, 16, 32})) ||
               (type == FLOAT && among(bits, {16, 32, 64}));
    }
}

// An extra channel is marked 1 for premultiplied alpha, 2 for straight, and 0 for anything else.
variant tiff_channels(const fields &field, uint64_t model, uint64_t samples, bool jpeg,
                      const std::string &name)
{
    constexpr uint64_t COLOURS[] = {1, 1, 3, 1, 1, 4, 3};
    uint64_t colours = COLOURS[model];
    tiff_tag extra = find_tiff_tag(field, 338);
    variant found = {alpha_kind::none, 0, colours == 1 && model != PALETTE};
    require(samples >= colours && (extra.count || samples <= colours + 1 || !found.grey),
            name + " of " + to_string(samples) + " channels");
    if (!extra.count && samples > colours)
        found.alpha = alpha_kind::unstated;
    for (uint64_t i = 0; i < extra.count && !found.alpha_channel; i++) {
        if (uint64_t meaning = field(extra.offset + i * extra.size, extra.size)) {
            found.alpha = meaning == 1 ? alpha_kind::premultiplied : alpha_kind::straight;
            found.alpha_channel = static_cast<int>(colours + i);
        }
    }
    require(samples == colours || (among(model, {BLACK_IS_0, RGB}) && !jpeg) ||
                (model == WHITE_IS_0 && found.alpha == alpha_kind::none),
            name + (jpeg ? " with alpha and JPEG compression" : " with alpha or extra channels"));
    return found;
}

variant check_tiff(const mon_oiio_job &job)
{
    fields field(job, job.data[0] == 'M');
    auto tag = [&](uint64_t number, uint64_t absent) {
        tiff_tag found = find_tiff_tag(field, number);
        return found.count ? field(found.offset, found.size) : absent;
    };
    uint64_t bits = tag(258, 1), compression = tag(259, 1), samples = tag(277, 1);
    uint64_t model = tag(262, samples < 3 ? BLACK_IS_0 : RGB), type = tag(339, UNSIGNED);
    bool tiled = tag(322, 0) > 0, planar = tag(284, 1) == 2 && samples > 1;
    bool upright = tag(274, 1) == 1, cmyk_inks = tag(332, 1) == 1, row_strips = tag(278, 0) == 1;
    bool jpeg = among(compression, {6, 7});

    require(!among(model, {8, 9, 10}), "a Lab TIFF");
    require(model <= YCBCR && (model != CMYK || cmyk_inks),
            "a TIFF of an unusual colour model (number " + to_string(model) + ")");
    const char *const names[] = {"min-is-white", "grey", "RGB", "palette", "mask", "CMYK", "YCbCr"};
    std::string name = "a TIFF (" + std::string(names[model]) + ", " + to_string(bits) + "-bit" +
                       (type == FLOAT ? " float)" : ")");
    require(is_tiff_depth_read(model, type, bits), name);
    require(!tiled || (model != CMYK && (bits < 64 || planar)), name + " in tiles");
    require(tiled || !planar || compression == 1 || row_strips || (model != CMYK && bits % 8 == 0),
            name + " in compressed planes");
    // These go through a part of libtiff that flips the picture, but does not turn it.
    require(upright || (model != YCBCR && !(jpeg && samples == 1)),
            name + " that is stored turned or flipped");
    variant found = tiff_channels(field, model, samples, jpeg, name);
    if (model == PALETTE)
        found.mended = with_full_palette(field, job, find_tiff_tag(field, 320));
    return found;
}

// The offset of the data of a Photoshop resource, or 0.
uint64_t find_psd_resource(const fields &field, uint64_t section, uint64_t id)
{
    auto padded = [](uint64_t size) { return size + size % 2; };
    // A resource is a signature, an ID, a name and its data, the last two led by their sizes.
    for (uint64_t at = section + 4; at < section + 4 + field(section, 4);) {
        uint64_t data = at + 6 + padded(1 + field(at + 6, 1)) + 4;
        if (field(at + 4, 2) == id)
            return data;
        at = data + padded(field(data - 4, 4));
    }
    return 0;
}

variant check_psd(const mon_oiio_job &job)
{
    enum : uint8_t { BITMAP, GREY, INDEXED, RGB_MODE, CMYK_MODE, MULTICHANNEL = 7, DUOTONE, LAB };
    fields field(job, true);
    uint64_t channels = field(12, 2), bits = field(22, 2), mode = field(24, 2);
    uint64_t resources = 30 + field(26, 4);
    uint64_t version = find_psd_resource(field, resources, 1057);
    if (version && field(version + 4, 1) == 0)
        throw refusal(MON_OIIO_UNSUITABLE,
                      "was saved without Maximize Compatibility, so it has no composite");
    require(bits != 32, "a PSD of 32 bits a channel");
    require(mode != LAB, "a Lab PSD");
    require(mode != DUOTONE, "a duotone PSD");
    require(mode <= CMYK_MODE || (mode == MULTICHANNEL && among(channels, {1, 3})),
            "a multichannel PSD");
    uint64_t clear_index = find_psd_resource(field, resources, 1047);
    require(mode != INDEXED || (clear_index && field(clear_index, 2) > 0), "an indexed PSD");

    // A negative count of layers says that the composite has alpha.
    size_t wide = field(4, 2) == 2 ? 8 : 4;
    uint64_t section = resources + 4 + field(resources, 4);
    std::string_view layers = field.text(section + wide, field(section, wide));
    bool listed = layers.size() > wide && field(section + wide, wide) > 0;
    bool alpha = listed && field(section + 2 * wide, 2) >= 0x8000;
    // With 16 bits, Photoshop says so in later blocks, where OpenImageIO does not look.
    if (!listed && channels > (mode == GREY ? 1 : 3)) {
        size_t block = layers.find("Lr16");
        require(layers.find("8BIMMt16") == layers.npos &&
                    (block == layers.npos || field(section + 2 * wide + block + 4, 2) < 0x8000),
                "a 16-bit PSD with transparency");
    }
    if (!alpha)
        return {mode == INDEXED ? alpha_kind::straight : alpha_kind::none};
    require(among(mode, {GREY, RGB_MODE}),
            std::string(mode == CMYK_MODE ? "a CMYK" : "an indexed, bitmap or multichannel") +
                " PSD with transparency");
    uint64_t background = find_psd_resource(field, resources, 1010);
    require(mode == GREY || !background || field(background + 2, 3) == 0xFFFFFF,
            "a PSD with transparency and a background colour other than white");
    return {alpha_kind::on_white};
}

// The header ends at a blank line, and the next line gives the order of the rows and columns.
void check_radiance(std::string_view text)
{
    size_t end = text.find("\n\n");
    if (end == text.npos)
        return;
    require(text.substr(0, end).find("rle_xyze") == text.npos, "an HDR image in XYZ colour");
    std::string_view order = text.substr(end + 2, text.find('\n', end + 2) - end - 2);
    require(order.substr(0, 2) == "-Y" && order.find("+X") != text.npos,
            "an HDR image that is stored turned or flipped");
}

} // namespace

variant mon_oiio_check_variant(mon_oiio_job &job)
{
    std::string_view reader = job.reader;
    fields field(job, false);
    if (reader == "targa")
        return check_tga(job);
    if (reader == "bmp")
        return check_bmp(job);
    if (reader == "tiff")
        return check_tiff(job);
    if (reader == "psd")
        return check_psd(job);
    if (reader == "hdr")
        check_radiance(field.text(0, job.size));
    if (reader == "sgi")
        require(field(104, 4) == 0, "an SGI image with a colour map");
    // Like BMP's, this reader allocates the whole image as it opens it.
    if (reader == "gif")
        mon_oiio_set_size(job, static_cast<int>(field(6, 2)), static_cast<int>(field(8, 2)));
    return {};
}
