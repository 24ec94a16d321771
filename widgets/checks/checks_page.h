#pragma once

#include "widgets/common/page.h"

namespace skillwright {

class VerdictsView;

/// Every scenario's checks at once.
class ChecksPage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "fights.md#checks")

public:
    ChecksPage(Project &project, const RecordKey &key);

private:
    void exportResults();

    VerdictsView *m_verdicts;
};

} // namespace skillwright
