#pragma once

#include "engine/core/progress.h"
#include "engine/design/ripple.h"
#include "engine/records/json.h"
#include "models/figure_table.h"
#include "models/storage/character_store.h"

namespace skillwright {

/// What a change does to ranks: the thresholds, the templates and the stored characters.
class RippleReport
{
    Q_DECLARE_TR_FUNCTIONS(RippleReport)

public:
    struct Group
    {
        RankShift shift;
        std::vector<CharacterSummary> characters;
    };
    struct Entry
    {
        Ripple ripple;
        std::vector<Group> groups; ///< only those with someone in them
    };

    RippleReport() = default;
    RippleReport(Content before, Content after, CharacterStore &store,
                 const Progress &progress = {});

    const std::vector<Entry> &entries() const { return m_entries; }
    /// "12 characters drop a rank, 1 gains one", in one skill or in any. Empty if none does.
    QString characterSummary(const std::string &skill = {}) const;
    QString summary() const;
    /// With the record that each row is about.
    FigureTable table(std::vector<RecordKey> *subjects = nullptr) const;
    Json json() const;

private:
    Content m_before;
    Content m_after;
    std::vector<Entry> m_entries;
};

} // namespace skillwright
