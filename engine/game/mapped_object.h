#pragma once

#include "engine/content/content.h"
#include "engine/game/python_value.h"

#include <functional>

namespace skillwright {

/// A game object as the mapping reads it, still under the game's own names.
class MappedObject
{
public:
    static constexpr int mostSkills = 5000;

    struct Skill
    {
        std::string name;
        std::string parent;
        SkillRow row; ///< only the values
        std::optional<Instant> time;
        bool lacksMax = false; ///< though others may have one, as with traits
    };

    /// Null if the object has no attribute of that name.
    using Attributes = std::function<const PythonValue *(const std::string &name)>;

    /// Throws an Error that names the skill and the key.
    MappedObject(const PythonValue &tree, Attributes attributes, const GameMapping &mapping,
                 const Stats &projectStats);

    const std::vector<Skill> &skills() const { return m_skills; }
    /// The game's word for a template; none if the attribute was not among those read.
    std::optional<std::string> word(RecordKind kind) const;
    const Stats &stats() const { return m_stats; }
    const std::vector<std::string> &notes() const { return m_notes; }
    /// The keys that the mapping does not name.
    const std::vector<std::string> &otherKeys() const { return m_otherKeys; }

private:
    void readBranch(const PythonValue &branch, const std::string &parent);
    bool isNoSkill(const std::string &name, const PythonValue &values) const;
    Skill readSkill(const std::string &name, const PythonValue &values);
    Skill readDictionary(const std::string &name, const PythonValue &values);
    void readField(Skill &skill, Field field, const PythonValue &value);
    FieldValue readNumber(const PythonValue &value, const std::string &what, bool isWhole);
    void readStats(const Stats &projectStats);

    Attributes m_attributes;
    const GameMapping &m_mapping;
    const GameKeys m_keys = m_mapping.keysInUse();
    std::vector<std::string> m_statsAmongSkills;
    std::vector<Skill> m_skills;
    Stats m_stats;
    std::vector<std::string> m_notes;
    std::vector<std::string> m_otherKeys;
};

/// The attributes that a mapping may read. A name with dots may be that of any of its beginnings.
std::vector<std::string> attributesReadBy(const GameMapping &mapping, const Stats &projectStats);

} // namespace skillwright
