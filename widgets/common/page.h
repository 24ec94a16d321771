#pragma once

#include "models/editing/project.h"
#include "models/system_models.h"
#include <QIcon>

#include <QWidget>

namespace skillwright {

/// What a tab shows.
class Page : public QWidget
{
    Q_OBJECT

public:
    Page(Project &project, RecordKey key)
        : m_project(project)
        , m_key(std::move(key))
    {}

    Project &project() const { return m_project; }
    const RecordKey &key() const { return m_key; }
    virtual QUndoStack *undoStack() { return m_project.undoStack(); }
    /// Makes an edit of whatever is being typed, if losing the cursor does not.
    virtual void commitTyping() {}
    /// Brings a place in the record into view, and puts the cursor there.
    virtual void reveal(const Location &) {}

Q_SIGNALS:
    void openRequested(const skillwright::RecordKey &key, const skillwright::Location &location);
    void manualRequested(const QString &topic);

private:
    Project &m_project;
    RecordKey m_key;
};

/// The three kinds of work. Each has a tab in the navigator.
enum class Job { Design, Staff, Fights };

/// A page that shows no one record, but is reached and remembered like one.
struct PageSpec
{
    std::optional<Job> job; ///< none if it serves all three
    RecordKey key;
    QString title; ///< a system's is also its entry in the Character menu, and marks its mnemonic
    QIcon icon;
    Page *(*make)(Project &, const RecordKey &);
    RulesTest isOffered = always;

    QString name() const { return QString(title).remove('&'); }
};

/// How the window shows a rule system's kind of record.
struct RecordPageSpec
{
    RecordKind kind;
    const char *iconPath; ///< as for lineIcon()
    Page *(*make)(Project &, const RecordKey &);
};

template<class SomePage>
Page *newPage(Project &project, const RecordKey &key)
{
    return new SomePage(project, key);
}

} // namespace skillwright
