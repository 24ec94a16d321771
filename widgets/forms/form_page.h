#pragma once

#include "widgets/common/page.h"

class QTabWidget;

namespace skillwright {

class FormModel;

/// The page of a skill, an item or the rules.
class FormPage : public Page
{
    Q_OBJECT
public:
    FormPage(Project &project, const RecordKey &key);
    void reveal(const Location &location) override;

private:
    void addExperience(FormModel &model);
    int addSection(QWidget *section, const QString &title, const QString &manualTopic);
    void addSystems(FormModel &model, const QString &title, const QString &manualTopic,
                    const std::vector<std::string> &parts);

    QTabWidget *m_sections;
};

} // namespace skillwright
