#pragma once

#include "engine/content/content.h"

#include <QString>

namespace skillwright {

/// One value that differs between two versions of a project, or one record that only one has.
struct ContentEdit
{
    QString words;   ///< "Sabre: Weapon > Damage “1d8” to “1d6”"
    Content without; ///< the later version, with this edit alone taken back
    Content alone;   ///< the earlier one, with this edit alone made
};

/// Those that could change a fight. Where there are very many, each is a whole record's.
std::vector<ContentEdit> editsBetween(const Content &before, const Content &after);

} // namespace skillwright
