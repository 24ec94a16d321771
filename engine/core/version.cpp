#include "engine/core/version.h"

namespace skillwright {

std::string releaseNumber()
{
    return SKILLWRIGHT_VERSION;
}

} // namespace skillwright
