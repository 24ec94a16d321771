#pragma once

#include "engine/design/renaming.h"
#include "engine/design/uses.h"
#include "models/editing/project.h"

#include <nlohmann/json.hpp>

namespace skillwright {

class CharacterDraft;

/// One record as a form sees it: a schema, and a value that is addressed by JSON pointers.
///
/// Maps appear as lists of key and value, so that a key can be edited in its place. Each change
/// is one undo step; one that cannot be made throws an Error.
class FormModel : public QObject
{
    Q_OBJECT

public:
    struct Choice
    {
        std::string value;
        QString label;

        bool operator==(const Choice &) const = default;
    };

    FormModel(Project &project, RecordKey key, QObject *parent = nullptr);

    const RecordKey &key() const { return m_key; }
    const Project &project() const { return m_project; }
    const Json &schemaAt(const std::string &pointer) const;
    /// Whether forms show it. What belongs to a rule system that is off is kept, but hidden.
    bool isShown(const std::string &pointer) const;
    /// False if it belongs to rule systems that are all off, or is blank and can have no effect.
    bool counts(const std::string &pointer) const;
    /// Whether the project's mode of fighting makes no use of it, though a scenario's might.
    bool isUnusedInFights(const std::string &pointer) const;
    /// Null where there is nothing.
    Json valueAt(const std::string &pointer) const;
    /// The options of a field that is an enumeration, or refers to something else.
    QList<Choice> choicesAt(const std::string &pointer) const;
    Problems problems() const;

    /// Null removes the value.
    void set(const std::string &pointer, const Json &value);
    /// Reads what was typed as the field's type wants it.
    void setText(const std::string &pointer, const QString &text);
    void tryText(const std::string &pointer, const QString &text);
    void endTrial() { m_project.endTrial(); }
    /// Gives an optional part its first values, or takes it away.
    void setPresent(const std::string &pointer, bool present);
    /// Adds to a list: `element` if given, else a new one.
    void append(const std::string &list, const Json &element = {});
    /// The stat or category that an entry of a list is, if it is one. Other records may use it.
    std::optional<Subject> subjectAt(const std::string &list, int index) const;
    void removeAt(const std::string &list, int index);
    void moveUp(const std::string &list, int index);

Q_SIGNALS:
    void changed();
    /// The content has followed; stored characters have not.
    void renamed(const skillwright::Renaming &renaming);

private:
    void refresh();
    Json with(const std::string &pointer, const Json &value) const;
    Json parse(const std::string &pointer, const QString &text) const;
    Json fresh(const std::string &pointer, const Json &taken) const;
    void commit(const QString &label, const Json &record);
    bool holds(const std::string &condition, const std::string &pointer) const;
    std::optional<SkillTree> fighterSkills(const std::string &pointer) const;
    QString titleAt(const std::string &pointer) const;
    QList<Choice> choicesOf(const std::string &subject, const std::string &pointer) const;

    Project &m_project;
    RecordKey m_key;
    CharacterDraft *m_draft = nullptr;
    std::optional<std::vector<OwnField>> m_fields; ///< those that the schema has
    Json m_schema;
    Json m_value;
    Json m_written; ///< as in its file, which leaves out what is at its default
};

} // namespace skillwright
