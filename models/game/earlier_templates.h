#pragma once

#include "engine/content/content.h"
#include <QString>
#include <functional>
#include <map>
#include <span>

namespace skillwright {

/// What a lineage was given by earlier versions of the templates. They are looked for only when
/// they are first needed.
class EarlierTemplates
{
public:
    /// Paths within a project with their texts, the newest first. Each is laid over those before
    /// it.
    using Files = std::vector<std::pair<std::string, std::string>>;

    EarlierTemplates(Content today, std::function<Files()> find);

    /// The last hundred commits' templates, if the project is in git; else none.
    static Files inGit(const QString &projectPath);

    std::span<const SkillTree> treesOf(const Lineage &lineage);

private:
    Content m_today;
    std::function<Files()> m_find;
    std::vector<std::pair<RecordKey, Content>>
        m_versions; ///< each with what is other than in the last
    std::map<std::array<std::string, 3>, std::vector<SkillTree>> m_trees;
};

} // namespace skillwright
