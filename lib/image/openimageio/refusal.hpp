// How the module's parts give up on a file. decode() catches it, and hands it over as a status.
#ifndef MON_IMAGE_OPENIMAGEIO_REFUSAL_HPP
#define MON_IMAGE_OPENIMAGEIO_REFUSAL_HPP

#include <stdexcept>
#include <string>

#include "image/openimageio/interface.h"

class refusal : public std::runtime_error
{
  public:
    explicit refusal(mon_oiio_status why, const std::string &cause = "")
        : std::runtime_error(cause), reason(why)
    {
    }

    mon_oiio_status status() const
    {
        return reason;
    }

  private:
    mon_oiio_status reason;
};

// `name` completes "the file is ...".
inline void require(bool read_right, const std::string &name)
{
    if (!read_right)
        throw refusal(MON_OIIO_UNSUITABLE, "is " + name + ", which cannot be read reliably");
}

// Sets the job's size, and throws a refusal unless that is within its limit.
inline void mon_oiio_set_size(mon_oiio_job &job, int width, int height)
{
    job.width = width;
    job.height = height;
    if (width <= 0 || height <= 0)
        throw refusal(MON_OIIO_DAMAGED, "it has no pixels");
    if (static_cast<uint64_t>(width) * static_cast<uint64_t>(height) > job.max_pixels)
        throw refusal(MON_OIIO_TOO_LARGE);
}

#endif
