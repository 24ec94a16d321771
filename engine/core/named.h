#pragma once

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skillwright {

/// The element that has this name. Throws an Error that suggests the nearest if there is none.
template<class Named>
const Named &called(const std::string &name, const std::vector<Named> &list, std::string_view noun)
{
    std::vector<std::string> names;
    for (const Named &each : list) {
        if (each.name == name)
            return each;
        names.push_back(each.name);
    }
    throw Error(tr("There is no {} '{}'.{}", noun, name, suggestion(name, names)));
}

} // namespace skillwright
