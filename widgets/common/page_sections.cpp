#include "widgets/common/page_sections.h"

#include "models/editing/project_change.h"

namespace skillwright {

PageSections::PageSections(Project &project)
    : m_project(project)
{
    setDocumentMode(true);
    connect(this, &QTabWidget::currentChanged, this, &PageSections::needsRoomChanged);
}

void PageSections::add(PageSection *section, const QString &title, const RulesTest &isOffered)
{
    const int index = addTab(section, QString(title).remove('&'));
    const auto offer = [=, this] {
        setTabVisible(index, isOffered(m_project.content().rules()) && section->applies());
    };
    offer();
    connect(&m_project, &Project::changed, section, when(&ProjectChange::touchesContent, offer));
    connect(section, &PageSection::needsRoomChanged, this, &PageSections::needsRoomChanged);
    connect(section, &PageSection::openRequested, this, &PageSections::openRequested);
}

QList<PageSection *> PageSections::sections() const
{
    QList<PageSection *> offered;
    for (int index = 0; index < count(); ++index) {
        if (auto *section = qobject_cast<PageSection *>(widget(index));
            section && isTabVisible(index))
            offered << section;
    }
    return offered;
}

void PageSections::openFirst()
{
    for (PageSection *section : sections()) {
        if (section->opensFirst())
            setCurrentWidget(section);
    }
}

void PageSections::show(QWidget *section)
{
    if (isTabVisible(indexOf(section))) {
        setCurrentWidget(section);
        section->setFocus();
    }
}

void PageSections::show(const QString &title)
{
    for (int index = 0; index < count(); ++index) {
        if (tabText(index).compare(QString(title).remove('&'), Qt::CaseInsensitive) == 0)
            show(widget(index));
    }
}

bool PageSections::reveal(const Location &location)
{
    for (PageSection *section : sections()) {
        if (section->reveal(location)) {
            setCurrentWidget(section);
            return section->reveal(location); // only now can it take the cursor
        }
    }
    return false;
}

void PageSections::takeRoomFrom(QWidget *neighbour)
{
    const auto follow = [this, neighbour] {
        const auto *section = qobject_cast<PageSection *>(currentWidget());
        neighbour->setHidden(section && section->needsRoom());
    };
    follow();
    connect(this, &PageSections::needsRoomChanged, neighbour, follow);
}

} // namespace skillwright
