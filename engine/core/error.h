#pragma once

#include <stdexcept>

namespace skillwright {

/// Something could not be done, and nothing was changed. The text is written for the user.
class Error : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

} // namespace skillwright
