#pragma once

#include "engine/content/content.h"

#include <map>

namespace skillwright {

/// Merges templates by the million, as far as design questions need: skills are numbers, and
/// templates go on and come off like a stack. For one merge with its story, see mergeTemplates().
class Combiner
{
public:
    static constexpr int none = -1;

    struct Row
    {
        int skill = 0;
        int parent = none;
        SkillValues values;
        bool held = false;
        bool opensAlone = false; ///< some template, taken by itself, does not shut it
    };
    struct Sheet
    {
        const Template *source = nullptr;
        std::vector<Row> rows;
        std::vector<std::pair<int, Hundredths>> caps; ///< by skill
        RecordKind kind = RecordKind::Class;
    };

    explicit Combiner(const Content &content);

    const std::vector<Sheet> &sheets(RecordKind kind) const { return m_sheets.at(kind); }
    /// `none` for a skill that no template lists.
    int numberOf(const std::string &skill) const;
    const std::string &idOf(int skill) const { return m_ids[skill]; }

    /// Whether it and some template on the stack cannot be taken together.
    bool isBarred(const Sheet &sheet) const;
    /// Merges one more template in, and returns how many of its rows improved on nothing. The sheet
    /// must last until it is popped.
    int push(const Sheet &sheet);
    void pop();

    const std::vector<Row> &rows() const { return m_rows; }
    const Row *find(int skill) const
    {
        return skill == none || m_positions[skill] == none ? nullptr : &m_rows[m_positions[skill]];
    }
    /// Whether its own parent can never open it.
    bool isShut(const Row &row) const;
    /// Whether play alone can come to it.
    bool canLearn(int skill) const;
    /// Ascending.
    std::vector<int> learnableSkills() const;

    struct Delay
    {
        int skill = 0;
        int parent = 0;
        Hundredths alone;
        Hundredths merged;
    };
    /// The branches of a template that is on the stack which now open later, from the same parent.
    std::vector<Delay> delaysOf(const Sheet &sheet) const;

private:
    struct Mark
    {
        const Sheet *sheet = nullptr;
        size_t rows = 0;
        size_t replaced = 0;
    };

    int number(const std::string &skill);
    Sheet sheetOf(RecordKind kind, const Template &source);
    Row capped(Row row) const;
    bool absorb(Row &row, const Row &offer) const;

    Content m_whole;
    MergeRules m_rules;
    std::unordered_map<std::string, int> m_numbers;
    std::vector<std::string> m_ids;
    std::map<RecordKind, std::vector<Sheet>> m_sheets;

    std::vector<Row> m_rows;
    std::vector<int> m_positions; ///< by skill
    std::vector<Row> m_replaced;  ///< as they were before each push
    std::vector<Mark> m_marks;    ///< the sizes of those two at each push
    bool m_hasCaps = false;
};

} // namespace skillwright
