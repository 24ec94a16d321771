#pragma once

#include "engine/design/growth.h"
#include "engine/design/uses.h"
#include "models/figure_table.h"
#include "models/storage/character_store.h"

namespace skillwright {

enum class GrowthCase { Expected, Best };

/// A designer's questions, answered in words.
class DesignTables
{
    Q_DECLARE_TR_FUNCTIONS(DesignTables)

public:
    static FigureTable ranks(const Content &content);
    static FigureTable growth(const SkillTree &tree, const std::vector<SkillGrowth> &growth,
                              const Content &content, const GrowthTerms &terms, GrowthCase which);
    /// With why, for each that is silenced.
    static FigureTable findings(const Problems &findings, const Content &content);
    /// Two merges side by side. A single template is a lineage too.
    static FigureTable sideBySide(const Content &content, const Lineage &left, const Lineage &right,
                                  bool onlyDifferences);
    static FigureTable uses(const std::vector<Use> &uses, const Content &content);

    /// Those that take the base in, directly or not. Their keys are added to `keys`.
    static FigureTable includers(const Content &content, const std::string &base,
                                 std::vector<RecordKey> &keys);
    /// "Ranger + Thief + Elf".
    static QString nameOf(const Lineage &lineage, const Content &content);
};

inline double hoursOf(const Wait &wait, GrowthCase which)
{
    return which == GrowthCase::Best ? wait.best : wait.expected;
}

/// Those in the content, then the stored characters that are not deleted.
std::vector<Use> allUsesOf(const Subject &subject, const Content &content, CharacterStore &store);

} // namespace skillwright
