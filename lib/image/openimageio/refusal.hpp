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

#endif
