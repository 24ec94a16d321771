#pragma once

#include "models/editing/project.h"
#include <QLabel>
#include <QMenu>
#include <QWidget>

namespace skillwright {

/// A template's bases, above its tree. It shows once the project has any.
class BasesBar : public QWidget
{
    Q_OBJECT

public:
    BasesBar(Project &project, RecordKey key);

Q_SIGNALS:
    void openRequested(const skillwright::RecordKey &key, const skillwright::Location &location);

private:
    void refresh();
    void fillMenu();

    Project &m_project;
    RecordKey m_key;
    QLabel *m_names;
    QMenu *m_menu;
};

} // namespace skillwright
