#pragma once

#include "models/editing/project.h"
#include "models/system_models.h"
#include <QHash>
#include <QKeySequence>
#include <QTabWidget>
#include <QWidget>

namespace skillwright {

/// A tab within a page.
class PageSection : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Whether the page's record has a use for it.
    virtual bool applies() const { return true; }
    /// Whether the page should open on it.
    virtual bool opensFirst() const { return false; }
    /// While it does, the page hides what lies beside the tabs.
    virtual bool needsRoom() const { return false; }
    /// The same, until the user unfolds that.
    virtual bool likesRoom() const { return false; }
    /// Brings a place in the record into view. Returns false if that is not in this section.
    virtual bool reveal(const Location &) { return false; }

Q_SIGNALS:
    void needsRoomChanged();
    void openRequested(const skillwright::RecordKey &key, const skillwright::Location &location);
};

/// A section that is registered for the kind of page that makes it from those things.
template<class Section, class... Subjects>
struct SectionSpec
{
    QString title; ///< as in a menu, with its mnemonic
    Section *(*make)(Subjects...);
    RulesTest isOffered = always;
    QKeySequence keys; ///< in place of the next of Ctrl+1 to Ctrl+9

    template<class Made>
    static SectionSpec of(const QString &title, RulesTest isOffered = always)
    {
        return {title, [](Subjects... subjects) -> Section * { return new Made(subjects...); },
                std::move(isOffered)};
    }
};

/// A page's tabs, which come and go with the rules.
class PageSections : public QTabWidget
{
    Q_OBJECT

public:
    explicit PageSections(Project &project);

    void add(PageSection *section, const QString &title, const RulesTest &isOffered);
    /// Those that are on offer.
    QList<PageSection *> sections() const;
    void openFirst();
    /// Each brings a tab forward, if it is on offer.
    void show(QWidget *section);
    void show(const QString &title);
    bool reveal(const Location &location);

    /// Hides the widget while the section in front needs the room.
    void takeRoomFrom(QWidget *neighbour);
    /// With it the user hides that widget too, for each section apart.
    QWidget *makeFoldingButton(const QString &title);
    bool isFolded() const;
    void setFolded(bool folded);

Q_SIGNALS:
    void needsRoomChanged();
    void openRequested(const skillwright::RecordKey &key, const skillwright::Location &location);

private:
    Project &m_project;
    QHash<const QWidget *, bool> m_folded;
};

} // namespace skillwright
