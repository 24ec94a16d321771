#pragma once

#include "engine/content/content.h"
#include "engine/records/json.h"
#include <QCoreApplication>
#include <QStringList>
#include <nlohmann/json.hpp>

namespace skillwright {

/// Edits to a design that are kept apart from it. Each says what one value was and is to be, so
/// they can still be made after others.
class Proposal
{
    Q_DECLARE_TR_FUNCTIONS(Proposal)

public:
    struct Edit
    {
        RecordKey record;
        std::vector<std::string> place; ///< keys, from the record down; a skill goes by its id
        Json from;                      ///< null for what is absent
        Json to;
    };

    struct Applied
    {
        Content content;
        /// A sentence for each edit whose value has changed since, or whose place is gone.
        QStringList clashes;
    };

    QString name;
    std::vector<Edit> edits;

    /// Adds what differs in the rules and the records. An edit to a place that it has already
    /// replaces that one.
    void take(const Content &before, const Content &after);
    /// Where a value has changed since, the proposal's wins. Throws an Error if a record would be
    /// unreadable.
    Applied appliedTo(const Content &content) const;

    std::string toText() const;
    /// Throws an Error that names the place and the cause.
    static Proposal fromText(const std::string &text);
};

} // namespace skillwright
