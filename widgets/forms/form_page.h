#pragma once

#include "widgets/common/page.h"

class QTabWidget;

namespace skillwright {

class FormModel;

/// A rule system's tab on the page of the rules. It shows while the rules have a use for one of its
/// parts. Those with one title share a tab.
struct RulesSection
{
    QString title;
    QString manualTopic;
    std::vector<std::string> parts; ///< JSON pointers into project.json
    /// What lies beside the form, if anything.
    QWidget *(*makePreview)(Project &) = nullptr;
};

/// The page of a skill, an item or the rules.
class FormPage : public Page
{
    Q_OBJECT
public:
    FormPage(Project &project, const RecordKey &key);
    void reveal(const Location &location) override;

private:
    void addRulesSections(FormModel &model);
    int addSection(QWidget *section, const QString &title, const QString &manualTopic);

    QTabWidget *m_sections;
};

} // namespace skillwright
