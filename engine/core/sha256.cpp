#include "engine/core/sha256.h"

#include <fmt/format.h>
#include <openssl/sha.h>

#include <array>
#include <fmt/ranges.h>

namespace skillwright {

std::string sha256Of(std::string_view bytes)
{
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(reinterpret_cast<const unsigned char *>(bytes.data()), bytes.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

} // namespace skillwright
