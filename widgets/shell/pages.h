#pragma once

#include "widgets/balance/balance_pages.h"
#include "widgets/common/page.h"

namespace skillwright {

/// The pages that other parts of the window lead to.
inline const RecordKey overviewPage{RecordKind::Project, "overview"};
inline const RecordKey ruleSystemsPage{RecordKind::Project, "systems"};
inline const RecordKey skillTablePage{RecordKind::Project, "skills"};
inline const RecordKey itemTablePage{RecordKind::Project, "items"};
inline const RecordKey ranksPage{RecordKind::Project, "ranks"};
inline const RecordKey combinationsPage{RecordKind::Project, "combinations"};
inline const RecordKey reviewPage{RecordKind::Project, "review"};
inline const RecordKey matchupsPage{RecordKind::Project, "matchups"};
inline const RecordKey checksPage{RecordKind::Project, "checks"};
inline const RecordKey changesPage{RecordKind::Project, "changes"};
inline const RecordKey rosterPage{RecordKind::Project, "roster"};
inline const RecordKey historyPage{RecordKind::Project, "history"};
inline const RecordKey requestsPage{RecordKind::Project, "requests"};
inline const RecordKey growthPage{RecordKind::Project, "growth"};
inline const RecordKey liveGamePage{RecordKind::Project, "live"};

/// Every page that is no record's and that the rules have a use for, in the navigator's order.
std::vector<const PageSpec *> pagesFor(const Rules &rules);
/// Null for a record's page.
const PageSpec *findPage(const RecordKey &key);

/// Each of these takes the key of a record or of a page.
bool canOpen(const Project &project, const RecordKey &key);
QString pageTitle(const Project &project, const RecordKey &key);
QIcon pageIcon(const RecordKey &key);
/// None if it serves all three.
std::optional<Job> jobOf(const RecordKey &key);
QString jobTitle(Job job);

} // namespace skillwright
