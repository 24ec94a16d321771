#pragma once

#include "engine/core/translation.h"
#include "engine/records/archive.h"
#include "systems/battlefield/engine/battlefield.h"

namespace skillwright::archive {

inline Square readOwn(const Json &json, const std::string &path, Tag<Square>)
{
    expect(json.is_string(), tr("a square in quotes, such as \"C4\""), json, path);
    return located(path, [&] { return squareNamed(json.get<std::string>()); });
}

inline Json writeOwn(Square square, Tag<Square>)
{
    return nameOf(square);
}

} // namespace skillwright::archive
