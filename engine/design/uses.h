#pragma once

#include "engine/content/character.h"
#include "engine/content/content.h"

namespace skillwright {

/// Something that other records name: a skill, an item or a template, or with no kind a stat or
/// something else that is NamedInRules.
struct Subject
{
    std::optional<RecordKind> kind;
    std::string id;

    bool operator==(const Subject &) const = default;
};

struct Use
{
    RecordKey record;
    Location location;
    std::string how; ///< "in its tree", "in the To hit formula"
};

/// In the project's content. Stored characters are the database's to list.
std::vector<Use> usesOf(const Content &content, const Subject &subject);

/// Puts one skill wherever another is named: in trees, formulas, rules, items and scenarios. The
/// old skill stays in the catalogue. Throws an Error if either is missing.
void replaceSkill(Content &content, const std::string &old, const std::string &replacement);
/// The same on one character. No value is lost: if it has both, the one that stays takes the
/// higher of each, and the other's branches.
void replaceSkill(Character &character, const std::string &old, const std::string &replacement);

} // namespace skillwright
