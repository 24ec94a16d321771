#pragma once

#include "engine/content/content.h"

#include <map>

namespace skillwright {

/// One template's value for a field.
struct Offer
{
    RecordKey source;
    Hundredths value;
};

/// Where a merged row came from.
struct Provenance
{
    RecordKey placedBy; ///< the template that decided its parent
    /// For each field that any template gives: the winner, which may be a cap, then the values that
    /// it beat.
    std::map<Field, std::vector<Offer>> offers;
};

/// Something that a template asked for and the merge did not give.
struct MergeNote
{
    std::string skill;
    std::string message;
};

struct Merge
{
    Stats stats;
    std::vector<std::string> flags;
    SkillTree skills;                   ///< as on a new character, first branches included
    std::vector<Provenance> provenance; ///< one for each row
    std::vector<MergeNote> notes;
};

/// Merges the lineage's templates. It does its best with faulty ones, for a live preview, and
/// passes over any that the project lacks.
Merge mergeTemplates(const Content &content, const Lineage &lineage);

/// "Dwarf cannot be taken with Wizard"; empty if no template of the lineage bars another.
std::string whyBarred(const Content &content, const Lineage &lineage);

/// First values for a skill that is added to a tree: those of the template with its highest Max,
/// so that adding it moves no rank; failing that, a modest share of the die.
SkillValues suggestedValues(const Content &content, const std::string &skill);

} // namespace skillwright
