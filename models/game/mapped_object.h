#pragma once

#include "models/game/game_object.h"

#include <QCoreApplication>

namespace skillwright {

/// A game object as the mapping reads it, still under the game's own names.
class MappedObject
{
    Q_DECLARE_TR_FUNCTIONS(MappedObject)

public:
    static constexpr int mostSkills = 5000;

    struct Skill
    {
        std::string name;
        std::string parent;
        SkillRow row; ///< only the values
        std::optional<Instant> time;
    };

    /// The attribute that holds the tree; null if the object has none.
    static const GameAttribute *treeOf(const GameObject &object, const GameMapping &mapping);
    /// Throws an Error that names the skill and the key.
    MappedObject(const GameObject &object, const GameMapping &mapping, const Stats &projectStats);

    const std::vector<Skill> &skills() const { return m_skills; }
    /// The game's word for a template; none if the attribute was not among those read.
    std::optional<std::string> word(RecordKind kind) const;
    const Stats &stats() const { return m_stats; }
    const QStringList &notes() const { return m_notes; }
    /// The keys that the mapping does not name.
    const QStringList &otherKeys() const { return m_otherKeys; }

private:
    void readBranch(const PythonValue &branch, const std::string &parent);
    Skill readSkill(const std::string &name, const PythonValue &values);
    FieldValue readNumber(const PythonValue &value, const QString &what, bool isWhole);
    static std::optional<Instant> readTime(const PythonValue &value);
    const PythonValue *attribute(const std::string &key) const;
    void readStats(const Stats &projectStats);

    const GameObject &m_object;
    const GameMapping &m_mapping;
    std::vector<Skill> m_skills;
    Stats m_stats;
    QStringList m_notes;
    QStringList m_otherKeys;
};

} // namespace skillwright
