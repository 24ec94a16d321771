#pragma once

#include "models/editing/character_draft.h"
#include "models/editing/project.h"

namespace skillwright {

class PageTabs;

/// An entry in the File menu that reads another game's files.
struct Importer
{
    QString text;
    /// Returns the record to open, if anything was imported.
    std::optional<RecordKey> (*ask)(QWidget *parent, Project &project);
};

/// What menus do to an open project, with the questions that each must ask.
class ProjectActions : public QObject
{
    Q_OBJECT

public:
    ProjectActions(Project &project, PageTabs &tabs, QObject *parent);

    void create(RecordKind kind);
    void duplicate(const RecordKey &key);
    void rename(const RecordKey &key);
    void remove(const RecordKey &key);
    void importTable();
    void importBy(const Importer &importer);
    void exportTable();
    void exportJson();
    void exportPython();
    void readFromGame();
    void sendToGame();
    void saveGameCommand();
    void connectToGame();
    void disconnectFromGame();
    void publishToGame();
    void importCharacter();
    void chooseDatabase();
    void restoreDatabase();
    /// Both start from the page in front.
    void whereUsed();
    void replaceSkill();
    void makeBase();
    void convertDie();
    void publishHelp();
    void publishReport();
    void reviewAndSave();

    /// The content, and the character that is showing. Each returns false if something stays
    /// unsaved.
    bool save();
    bool saveAll();
    void closePage(const RecordKey &key);
    /// Offers to save. Returns false if the user would rather stay.
    bool mayClose();

    /// Ends the edit in whatever cell or field has the cursor, keeping what was typed.
    void commitTyping();

Q_SIGNALS:
    void done(const QString &news);

private:
    enum class Answer { Save, Discard, Cancel };

    Answer askToSave(const QStringList &names) const;
    enum class Review { Always, IfRanksMove };

    bool saveWith(const std::vector<CharacterDraft *> &drafts, Review review = Review::IfRanksMove);
    bool saveCharacter(const std::string &id);
    void announceSaved();
    /// If `change` returns true, all characters are closed and read afresh.
    void changeDatabase(const std::function<bool()> &change);
    RecordKey subjectInFront() const;
    /// The game is compared with what is stored. Returns false if a character stays unsaved.
    bool settleDrafts();
    void announce(const QString &news);
    void openIfAny(const std::optional<RecordKey> &key);
    QWidget *window() const;

    Project &m_project;
    PageTabs &m_tabs;
};

} // namespace skillwright
