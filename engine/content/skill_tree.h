#pragma once

#include "engine/content/skill_row.h"

#include <vector>

namespace skillwright {

/// Rows in the order of the staff sheet: each parent before its children, each with its depth.
///
/// A row is addressed by its position. A branch is a run of rows, so there is no way to write
/// down a cycle. This class keeps the shape; the rules of editing are in tree_edits.h.
class SkillTree
{
public:
    /// The parent of a top-level row, and the position of a skill that is not there.
    static constexpr int none = -1;

    /// A row with the id of its parent, which is how tables and databases hold a tree.
    struct Link
    {
        SkillRow row;
        std::string parent;
    };
    /// Siblings keep their order. Throws an Error for a repeated skill, a lost parent or a loop.
    static SkillTree fromLinks(std::vector<Link> links);
    std::vector<Link> links() const;

    int size() const { return static_cast<int>(m_rows.size()); }
    bool empty() const { return m_rows.empty(); }
    SkillRow &operator[](int position) { return m_rows.at(static_cast<size_t>(position)); }
    const SkillRow &operator[](int position) const
    {
        return m_rows.at(static_cast<size_t>(position));
    }
    auto begin() const { return m_rows.begin(); }
    auto end() const { return m_rows.end(); }

    int positionOf(std::string_view skill) const;
    const SkillRow *find(std::string_view skill) const;
    /// 0 for a skill that is not on the tree.
    Hundredths currOf(std::string_view skill) const;

    int parentOf(int position) const;
    /// Empty at the top level.
    std::string parentSkillOf(int position) const;
    std::vector<int> childrenOf(int position) const;
    /// One past the last row of the branch that starts at the position.
    int endOfBranch(int position) const;

    /// Adds a row at the end, at its own depth, which may be at most one more than the last row's.
    void append(SkillRow row);
    /// Puts a tree under `parent`, ahead of its child `before`, or last. Returns where it starts.
    int insert(const SkillTree &branch, int parent, int before = none);
    int insert(SkillRow row, int parent, int before = none);
    /// A copy of a row and its descendants, as a tree of their own.
    SkillTree branchAt(int position) const;
    void eraseBranch(int position);
    /// Removes one row. Its children take its place.
    void eraseRow(int position);

    bool operator==(const SkillTree &) const = default;

private:
    std::vector<SkillRow> m_rows;
};

} // namespace skillwright
