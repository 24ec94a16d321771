#pragma once

#include "engine/skills/ladders.h"
#include "models/editing/background_job.h"
#include "models/editing/project_change.h"
#include "models/storage/project_folder.h"

#include <QUndoStack>

#include <set>

namespace skillwright {

class Roster;
struct RosterChange;

/// Gives a new scenario what it needs to be fought in a system's mode.
struct ScenarioStarter
{
    void (*furnish)(Scenario &, const Rules &);
};

/// An open project: its content, with one undo stack and one Save, and its characters.
class Project : public QObject
{
    Q_OBJECT

public:
    using Edit = std::function<void(Content &)>;

    /// Throws an Error if the folder cannot be opened at all.
    explicit Project(const QString &path);
    ~Project() override;

    QString path() const { return m_folder.path(); }
    const Content &content() const { return m_content; }
    /// The content with whatever is being typed or dragged laid over it.
    const Content &shown() const { return m_trial ? *m_trial : m_content; }
    /// The same, with each template's bases taken in.
    const Content &whole() const { return m_whole; }
    bool isTrying() const { return m_trial.has_value(); }
    /// As it is on disk.
    const Content &saved() const { return m_folder.content(); }
    /// Of shown().
    const Ladders &ladders() const { return m_ladders; }
    /// They follow an edit a moment later, from another thread.
    const Problems &problems() const { return m_problems; }
    QUndoStack *undoStack() { return &m_undoStack; }
    Roster &roster() { return *m_roster; }

    /// Makes one undoable step. If `change` throws an Error, nothing has changed.
    void edit(const QString &label, const Edit &change);
    /// The same, but the change is also saved, without the other unsaved edits.
    void editAndSave(const QString &label, const Edit &change);
    /// Shows a change without making it, until the next edit or endTrial().
    void tryOut(const Edit &change);
    void endTrial();

    RecordKey create(RecordKind kind, const QString &name);
    RecordKey duplicate(const RecordKey &key);
    void remove(const RecordKey &key) { remove(std::vector{key}); }
    void remove(const std::vector<RecordKey> &keys);
    QString nameOf(const RecordKey &key) const;
    bool contains(const RecordKey &key) const;
    bool isModified(const RecordKey &key) const;
    bool isContentModified() const { return !m_modified.empty(); }
    const std::set<RecordKey> &modifiedRecords() const { return m_modified; }
    bool isModified() const;
    void saveContent();
    /// Saves what the characters name and is not saved yet, such as a new skill, and nothing else.
    void saveRecordsNamedBy(const RosterChange &change);

    /// The records that were edited here and have also changed on disk.
    QStringList clashesWithDisk() const;
    /// Reads the files and characters again, and lays unsaved edits over them.
    /// Where both changed a record, the edit made here stands if `keepsMine`.
    void reload(bool keepsMine = true);
    bool filesChangedOutside() { return m_folder.changedOutside(); }

Q_SIGNALS:
    void shownChanged(const skillwright::ProjectChange &change);
    /// Something was edited, undone, saved or reloaded, in the content or a character.
    void changed(const skillwright::ProjectChange &change);
    void problemsChanged();

private:
    void setContent(const Content &content);
    void announce(std::vector<RecordKey> records);
    void makeWhole(const std::vector<RecordKey> &changed);
    void findProblems();

    ProjectFolder m_folder;
    Content m_content;
    Content m_lastSaved; ///< saved(), as of the last signal
    std::optional<Content> m_trial;
    Content m_whole;
    Ladders m_ladders;
    std::set<RecordKey> m_modified;
    Problems m_problems;
    QUndoStack m_undoStack;
    BackgroundJob m_checker;
    std::unique_ptr<Roster> m_roster;
};

} // namespace skillwright
