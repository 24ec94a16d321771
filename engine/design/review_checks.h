#pragma once

#include "engine/checks/reporter.h"
#include "engine/core/progress.h"

#include <map>

/// The checks behind reviewDesign().
namespace skillwright {

struct Review
{
    const Content &content;
    Problems &findings;

    Reporter at(const RecordKey &key) const;
    Reporter atRow(const RecordKey &key, const std::string &skill) const;
};

/// "A, B, C, D and 9 more".
std::string someOf(const std::vector<std::string> &names);

/// What goes wrong only when templates meet.
void checkMerges(const Review &review, const Progress &progress);
/// Choices that are not worth making: those that another beats, or hardly differs from.
void checkRivals(const Review &review, const Progress &progress);

} // namespace skillwright
