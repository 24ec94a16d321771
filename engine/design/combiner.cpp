#include "engine/design/combiner.h"

#include "engine/core/lists.h"
#include "engine/skills/bases.h"
#include "engine/skills/branching.h"
#include "engine/skills/merge_rules.h"

namespace skillwright {

Combiner::Combiner(const Content &content)
    : m_whole(withWholeTemplates(content))
    , m_rules(content.rules().merge)
{
    for (const RecordKind kind : templateKinds) {
        std::vector<Sheet> &sheets = m_sheets[kind];
        for (const Template &source : m_whole.templates(kind))
            sheets.push_back(sheetOf(kind, source));
        std::ranges::stable_sort(sheets, {}, [](const Sheet &sheet) { return sheet.source->name; });
    }
    m_positions.assign(m_ids.size(), none);
}

int Combiner::number(const std::string &skill)
{
    const auto [entry, isNew] = m_numbers.try_emplace(skill, countOf(m_ids));
    if (isNew)
        m_ids.push_back(skill);
    return entry->second;
}

Combiner::Sheet Combiner::sheetOf(RecordKind kind, const Template &source)
{
    Sheet sheet{.source = &source, .kind = kind};
    for (const auto &[skill, cap] : source.caps)
        sheet.caps.emplace_back(number(skill), cap);
    m_hasCaps |= !sheet.caps.empty();
    std::vector<int> numbers;
    for (int position = 0; position < source.skills.size(); ++position) {
        const SkillRow &row = source.skills[position];
        const bool isNew = !m_numbers.contains(row.skill);
        const int skill = number(row.skill);
        // A skill twice in one template is an error; until it is mended, the first counts.
        const bool isRepeat = !isNew && contains(numbers, skill);
        numbers.push_back(skill);
        if (isRepeat)
            continue;
        const int parent = source.skills.parentOf(position);
        if (parent == SkillTree::none)
            sheet.rows.push_back({skill, none, row.values, false, true});
        else
            sheet.rows.push_back(
                {skill, numbers[parent], row.values, row.held,
                 !row.held && opensByGrowth(row.values, source.skills[parent].values)});
    }
    return sheet;
}

int Combiner::numberOf(const std::string &skill) const
{
    const auto found = m_numbers.find(skill);
    return found == m_numbers.end() ? none : found->second;
}

/// Returns whether the offer made anything better.
bool Combiner::absorb(Row &row, const Row &offer) const
{
    const Row before = row;
    SkillValues &values = row.values;
    if (beats(Field::St, offer.values.st, values.st, m_rules))
        values.st = offer.values.st;
    if (beats(Field::Max, offer.values.max, values.max, m_rules))
        values.max = offer.values.max;
    if (offer.values.goOn
        && (!values.goOn || beats(Field::GoOn, *offer.values.goOn, *values.goOn, m_rules)))
        values.goOn = offer.values.goOn;
    values.powerMax = std::max(values.powerMax, offer.values.powerMax);
    if (takesOverPlace(offer.parent == none, row.parent == none))
        row.parent = none;
    row.opensAlone |= offer.opensAlone;
    return values.st != before.values.st || values.max != before.values.max
           || row.parent != before.parent || values.powerMax != before.values.powerMax
           || values.goOn < before.values.goOn;
}

bool Combiner::isBarred(const Sheet &sheet) const
{
    return sheet.source && std::ranges::any_of(m_marks, [&](const Mark &mark) {
               const Sheet &other = *mark.sheet;
               return other.source
                      && (contains(sheet.source->notWith[other.kind], other.source->id)
                          || contains(other.source->notWith[sheet.kind], sheet.source->id));
           });
}

/// Caps only ever lower, so capping each offer gives what capping the merge would.
Combiner::Row Combiner::capped(Row row) const
{
    for (const Mark &mark : m_marks) {
        for (const auto &[skill, cap] : mark.sheet->caps) {
            if (skill == row.skill)
                applyCap(row.values, cap);
        }
    }
    return row;
}

int Combiner::push(const Sheet &sheet)
{
    m_marks.push_back({&sheet, m_rows.size(), m_replaced.size()});
    for (const auto &[skill, cap] : sheet.caps) {
        if (const int position = m_positions[skill]; position != none) {
            m_replaced.push_back(m_rows[position]);
            applyCap(m_rows[position].values, cap);
        }
    }
    int wasted = 0;
    const auto take = [&](const Row &offer) {
        if (int &position = m_positions[offer.skill]; position == none) {
            position = countOf(m_rows);
            m_rows.push_back(offer);
        } else {
            m_replaced.push_back(m_rows[position]);
            wasted += absorb(m_rows[position], offer) ? 0 : 1;
        }
    };
    for (const Row &offer : sheet.rows)
        m_hasCaps ? take(capped(offer)) : take(offer);
    return wasted;
}

void Combiner::pop()
{
    const auto [sheet, rows, replaced] = m_marks.back();
    m_marks.pop_back();
    for (; m_replaced.size() > replaced; m_replaced.pop_back())
        m_rows[m_positions[m_replaced.back().skill]] = m_replaced.back();
    for (; m_rows.size() > rows; m_rows.pop_back())
        m_positions[m_rows.back().skill] = none;
}

bool Combiner::isShut(const Row &row) const
{
    return row.parent != none && (row.held || !opensByGrowth(row.values, find(row.parent)->values));
}

bool Combiner::canLearn(int skill) const
{
    const Row *row = find(skill);
    while (row && row->parent != none && !isShut(*row))
        row = find(row->parent);
    return row && row->parent == none && row->values.st.isPositive();
}

std::vector<int> Combiner::learnableSkills() const
{
    std::vector<int> skills;
    for (const Row &row : m_rows) {
        if (canLearn(row.skill))
            skills.push_back(row.skill);
    }
    std::ranges::sort(skills);
    return skills;
}

std::vector<Combiner::Delay> Combiner::delaysOf(const Sheet &sheet) const
{
    std::vector<Delay> delays;
    for (const Row &own : sheet.rows) {
        const Row &merged = *find(own.skill);
        if (own.parent == none || merged.parent != own.parent || !own.opensAlone || isShut(merged))
            continue;
        const SkillValues &parent = find(own.parent)->values;
        const std::optional<Hundredths> now = openingPoint(merged.values, parent);
        // A parent that starts at the point opens its branch at once, wherever the point is.
        if (now <= parent.st)
            continue;
        const auto ownParent = std::ranges::find(sheet.rows, own.parent, &Row::skill);
        if (const std::optional<Hundredths> alone = openingPoint(own.values, ownParent->values);
            now > alone)
            delays.push_back({own.skill, own.parent, *alone, *now});
    }
    return delays;
}

} // namespace skillwright
