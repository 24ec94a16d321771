#pragma once

#include "models/design/ripple_report.h"

namespace skillwright {

/// The differences between two versions of a project, in words.
class ContentChanges
{
    Q_DECLARE_TR_FUNCTIONS(ContentChanges)

public:
    /// A line for each: "Ranger: Archery Max 15.0 to 17.0; 12 characters drop a rank".
    static QStringList between(const Content &before, const Content &after,
                               const RippleReport &ripple);
};

/// A rule system's own words for the changes to one key of its kind of record.
struct RecordChanges
{
    RecordKind kind;
    std::string key;
    QStringList (*between)(const Content &before, const Content &after, const std::string &id);
};

} // namespace skillwright
