#include "widgets/common/page_sections.h"

#include "models/editing/project_change.h"
#include "widgets/common/icons.h"
#include "widgets/common/parts.h"

#include <QToolButton>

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
        neighbour->setHidden((section && section->needsRoom()) || isFolded());
    };
    follow();
    connect(this, &PageSections::needsRoomChanged, neighbour, follow);
}

QWidget *PageSections::makeFoldingButton(const QString &title)
{
    QToolButton *button = textButton({}, title, {});
    const auto follow = [=, this] {
        const auto *section = qobject_cast<PageSection *>(currentWidget());
        button->setEnabled(!section || !section->needsRoom());
        button->setIcon(iconFor(isFolded() ? Glyph::Left : Glyph::Right));
        button->setToolTip(isFolded() ? tr("Show it again (Ctrl+F7)")
                                      : tr("Fold it away (Ctrl+F7)"));
    };
    follow();
    connect(this, &PageSections::needsRoomChanged, button, follow);
    connect(button, &QToolButton::clicked, this, [this] { setFolded(!isFolded()); });
    return button;
}

bool PageSections::isFolded() const
{
    const auto *section = qobject_cast<PageSection *>(currentWidget());
    return m_folded.value(section, section && section->likesRoom());
}

void PageSections::setFolded(bool folded)
{
    m_folded[currentWidget()] = folded;
    Q_EMIT needsRoomChanged();
}

} // namespace skillwright
