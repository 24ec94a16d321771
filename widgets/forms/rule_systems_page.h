#pragma once

#include "widgets/common/page.h"

namespace skillwright {

class FormModel;
struct SystemChoice;

/// Says what each optional rule system is, and switches it on or off.
class RuleSystemsPage : public Page
{
    Q_OBJECT
    Q_CLASSINFO("manual", "editor.md#rule-systems")

public:
    RuleSystemsPage(Project &project, const RecordKey &key);

private:
    QWidget *makeEntry(const SystemChoice &choice);

    FormModel *m_form;
};

} // namespace skillwright
