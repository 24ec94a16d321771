#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace skillwright {

/// An amount of experience. Real games count it in tens of billions.
using Points = std::int64_t;
/// The experience at which each level starts, from level 1 at 0.
using LevelTable = std::vector<Points>;

/// The pool that prayers are paid from, while these rules are on.
constexpr std::string_view gracePool = "grace";

struct Category
{
    std::string id;
    std::string name; ///< empty for its id
    std::vector<std::string> stats;
    LevelTable levels; ///< empty for the project's

    const std::string &title() const { return name.empty() ? id : name; }
    bool operator==(const Category &) const = default;
};

struct ExperienceRules
{
    std::vector<Category> categories;
    LevelTable levels{0, 100, 250, 500, 1000, 2000, 4000, 8000, 16'000, 32'000};
    bool scaledByStats = false;

    /// Null if there is none.
    const Category *find(std::string_view id) const
    {
        for (const Category &category : categories) {
            if (category.id == id)
                return &category;
        }
        return nullptr;
    }
    /// The id itself for a category that is gone.
    std::string titleOf(const std::string &id) const
    {
        const Category *category = find(id);
        return category ? category->title() : id;
    }
    const LevelTable &levelsOf(const Category &category) const
    {
        return category.levels.empty() ? levels : category.levels;
    }
    std::vector<std::string> ids() const
    {
        std::vector<std::string> result;
        for (const Category &category : categories)
            result.push_back(category.id);
        return result;
    }
    bool operator==(const ExperienceRules &) const = default;
};

} // namespace skillwright
