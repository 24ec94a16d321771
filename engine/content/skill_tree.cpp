#include "engine/content/skill_tree.h"

#include "engine/core/error.h"
#include "engine/core/limits.h"
#include "engine/core/text.h"

#include <algorithm>
#include <cassert>
#include <unordered_map>

namespace skillwright {
namespace {

void requireDepth(int depth)
{
    if (depth >= limits::treeDepth)
        throw Error(tr("A tree can be at most {} levels deep", limits::treeDepth));
}

void requireRows(size_t rows)
{
    if (rows > limits::treeRows)
        throw Error(tr("A tree can have at most {} skills", showCount(limits::treeRows)));
}

} // namespace

SkillTree SkillTree::fromLinks(std::vector<Link> links)
{
    std::unordered_map<std::string, size_t> positions;
    for (const Link &link : links) {
        if (!positions.emplace(link.row.skill, positions.size()).second)
            throw Error(tr("'{}' is listed twice", link.row.skill));
    }
    const size_t top = links.size();
    std::vector<std::vector<size_t>> children(top + 1);
    for (size_t child = 0; child < top; ++child) {
        const Link &link = links[child];
        const auto parent = positions.find(link.parent);
        if (!link.parent.empty() && parent == positions.end())
            throw Error(tr("'{}' has the parent '{}', which is not on the tree", link.row.skill,
                           link.parent));
        children[link.parent.empty() ? top : parent->second].push_back(child);
    }

    SkillTree tree;
    tree.m_rows.reserve(top);
    std::vector<bool> placed(top);
    const auto place = [&](const auto &self, size_t parent, int depth) -> void {
        for (const size_t child : children[parent]) {
            placed[child] = true;
            links[child].row.depth = depth;
            tree.append(std::move(links[child].row));
            self(self, child, depth + 1);
        }
    };
    place(place, top, 0);
    for (size_t link = 0; link < top; ++link) {
        if (!placed[link])
            throw Error(tr("The parents of '{}' form a loop", links[link].row.skill));
    }
    return tree;
}

std::vector<SkillTree::Link> SkillTree::links() const
{
    std::vector<Link> result;
    result.reserve(m_rows.size());
    std::vector<std::string> ancestors{""};
    for (const SkillRow &row : m_rows) {
        ancestors.resize(static_cast<size_t>(row.depth) + 1);
        result.push_back({row, ancestors.back()});
        ancestors.push_back(row.skill);
    }
    return result;
}

int SkillTree::positionOf(std::string_view skill) const
{
    const auto found = std::ranges::find(m_rows, skill, &SkillRow::skill);
    return found == m_rows.end() ? none : static_cast<int>(found - m_rows.begin());
}

const SkillRow *SkillTree::find(std::string_view skill) const
{
    const int position = positionOf(skill);
    return position == none ? nullptr : &(*this)[position];
}

Hundredths SkillTree::currOf(std::string_view skill) const
{
    const SkillRow *row = find(skill);
    return row ? row->curr : Hundredths();
}

int SkillTree::parentOf(int position) const
{
    const int depth = (*this)[position].depth;
    if (depth == 0)
        return none;
    while ((*this)[position].depth >= depth)
        --position;
    return position;
}

std::string SkillTree::parentSkillOf(int position) const
{
    const int parent = parentOf(position);
    return parent == none ? std::string() : (*this)[parent].skill;
}

std::vector<int> SkillTree::childrenOf(int position) const
{
    std::vector<int> children;
    const int end = endOfBranch(position);
    for (int child = position + 1; child < end; child = endOfBranch(child))
        children.push_back(child);
    return children;
}

int SkillTree::endOfBranch(int position) const
{
    if (position == none)
        return size();
    int end = position + 1;
    while (end < size() && (*this)[end].depth > (*this)[position].depth)
        ++end;
    return end;
}

void SkillTree::append(SkillRow row)
{
    assert(row.depth >= 0 && row.depth <= (empty() ? 0 : m_rows.back().depth + 1));
    requireDepth(row.depth);
    requireRows(m_rows.size() + 1);
    m_rows.push_back(std::move(row));
}

int SkillTree::insert(const SkillTree &branch, int parent, int before)
{
    assert(before == none || parentOf(before) == parent);
    requireRows(m_rows.size() + branch.m_rows.size());
    std::vector<SkillRow> rows = branch.m_rows;
    for (SkillRow &row : rows) {
        row.depth += parent == none ? 0 : (*this)[parent].depth + 1;
        requireDepth(row.depth);
    }
    const int position = before == none ? endOfBranch(parent) : before;
    m_rows.insert(m_rows.begin() + position, rows.begin(), rows.end());
    return position;
}

int SkillTree::insert(SkillRow row, int parent, int before)
{
    SkillTree branch;
    row.depth = 0;
    branch.append(std::move(row));
    return insert(branch, parent, before);
}

SkillTree SkillTree::branchAt(int position) const
{
    SkillTree branch;
    branch.m_rows.assign(m_rows.begin() + position, m_rows.begin() + endOfBranch(position));
    for (SkillRow &row : branch.m_rows)
        row.depth -= (*this)[position].depth;
    return branch;
}

void SkillTree::eraseBranch(int position)
{
    m_rows.erase(m_rows.begin() + position, m_rows.begin() + endOfBranch(position));
}

void SkillTree::eraseRow(int position)
{
    const int end = endOfBranch(position);
    for (int descendant = position + 1; descendant < end; ++descendant)
        --(*this)[descendant].depth;
    m_rows.erase(m_rows.begin() + position);
}

} // namespace skillwright
