#pragma once

#include "models/history/history.h"

namespace skillwright {

/// One edit to one skill, for many characters. Those that it does not fit are passed over.
struct BulkEdit
{
    enum class Action { Set, Raise, Add, Remove, ClearTimer };

    Action action = Action::Set;
    std::string skill;
    Field field = Field::Max; ///< for Set and Raise
    FieldValue value;         ///< for Set; for Raise the amount, which may be negative

    /// Adds the character's revision, if it changes. Throws an Error that names the character.
    void collect(Revisions &revisions, const Character &character, const Content &content) const;

private:
    void apply(Character &character, const Content &content) const;
};

} // namespace skillwright
