// Opens a file from memory, and notices damage that OpenImageIO would not report.
#include <OpenImageIO/filesystem.h>
#include <OpenImageIO/imageio.h>
#ifdef MON_HAS_WEBP
#include <webp/decode.h>
#endif

#include <cstdio>
#include <mutex>
#include <utility>

#include "image/openimageio/interface.h"
#include "image/openimageio/pixels.hpp"
#include "image/openimageio/refusal.hpp"
#include "image/openimageio/variants.hpp"

namespace
{

// OpenImageIO 2 premultiplies WebP whatever it is asked, which loses the colour of soft edges.
void decode_webp([[maybe_unused]] mon_oiio_job &job)
{
#ifdef MON_HAS_WEBP
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(job.data, job.size, &features) != VP8_STATUS_OK)
        throw refusal(MON_OIIO_DAMAGED);
    if (features.has_animation)
        throw refusal(MON_OIIO_MANY_IMAGES);
    mon_oiio_set_size(job, features.width, features.height);
    int stride = job.width * 4;
    if (!WebPDecodeRGBAInto(job.data, job.size, job.allocate(&job),
                            static_cast<size_t>(stride) * job.height, stride))
        throw refusal(MON_OIIO_DAMAGED);
#else
    throw refusal(MON_OIIO_UNSUITABLE, "is a WebP image, which needs a build with libwebp-dev");
#endif
}

// The further images of a PSD are its layers, and those of an EXR its passes.
void check_single(const std::string &reader, OIIO::ImageInput &input)
{
    if (reader != "gif" && reader != "tiff")
        return;
    for (int index = 1; input.seek_subimage(index, 0); index++) {
        bool thumbnail = input.spec().get_int_attribute("tiff:subfiletype") & 1;
        if (!thumbnail)
            throw refusal(MON_OIIO_MANY_IMAGES);
    }
    // TIFF's reader calls the lack of a next page an error.
    if (std::string cause = input.geterror(); reader == "gif" && !cause.empty())
        throw refusal(MON_OIIO_DAMAGED, cause);
}

// Some readers do not look at how much a read gave them.
class strict_reader : public OIIO::Filesystem::IOMemReader
{
  public:
    using IOMemReader::IOMemReader;

    size_t pread(void *into, size_t count, int64_t offset) override
    {
        bool inside = offset >= 0 && static_cast<uint64_t>(offset) < size();
        size_t given = inside ? IOMemReader::pread(into, count, offset) : 0;
        overran = overran || given < count;
        return given;
    }

    // Whether a read has fallen short since the last call.
    bool take_overrun()
    {
        return std::exchange(overran, false);
    }

  private:
    bool overran = false;
};

void decode_with_reader(const std::string &reader, mon_oiio_job &job)
{
    variant stored = mon_oiio_check_variant(job);
    strict_reader memory(stored.mended.empty() ? job.data : stored.mended.data(), job.size);
    auto input = OIIO::ImageInput::create(reader);
    if (!input) {
        OIIO::geterror();
        throw refusal(MON_OIIO_UNSUITABLE,
                      "is of a format that this OpenImageIO was built without");
    }
    OIIO::ImageSpec wishes;
    wishes.attribute("oiio:UnassociatedAlpha", 1);
    // Otherwise a run-length BMP with a grey palette overruns its rows.
    wishes.attribute("bmp:monochrome_detect", 0);
    if (input->supports("ioproxy"))
        input->set_ioproxy(&memory);
    OIIO::ImageSpec spec;
    if (!input->open(job.path, spec, wishes)) {
        std::string cause = input->geterror();
        if (cause.find("unsupported compression") != std::string::npos)
            throw refusal(MON_OIIO_UNSUITABLE,
                          "is compressed in a way that OpenImageIO cannot read");
        throw refusal(MON_OIIO_DAMAGED, cause);
    }
    if (spec.deep || spec.depth > 1)
        throw refusal(MON_OIIO_UNSUITABLE, "holds deep or volume data, not a flat picture");
    // Opening may probe past the end of a small file.
    memory.take_overrun();
    mon_oiio_read_pixels(*input, stored, job);
    if (memory.take_overrun())
        throw refusal(MON_OIIO_DAMAGED);
    check_single(reader, *input);
}

void decode_or_throw(mon_oiio_job &job)
{
    static std::once_flag configured;
    std::call_once(configured, [] {
        // The tool has its own threads, as many as --jobs allows.
        OIIO::attribute("threads", 1);
        OIIO::attribute("exr_threads", -1);
    });
    std::string reader = job.reader;
    if (reader == "webp")
        return decode_webp(job);
    decode_with_reader(reader, job);
}

mon_oiio_status decode(mon_oiio_job *job) noexcept
{
    try {
        decode_or_throw(*job);
        return MON_OIIO_DECODED;
    } catch (const std::exception &thrown) {
        std::snprintf(job->cause, sizeof job->cause, "%s", thrown.what());
        const auto *refused = dynamic_cast<const refusal *>(&thrown);
        return refused ? refused->status() : MON_OIIO_DAMAGED;
    } catch (...) {
        return MON_OIIO_DAMAGED;
    }
}

} // namespace

extern "C" __attribute__((visibility("default")))
const mon_oiio_module mon_oiio_module_1 = {MON_OIIO_STAMP, decode};
