#include "models/items/skill_grid_model.h"

#include "engine/core/lists.h"
#include "engine/skills/merge.h"
#include "engine/skills/tree_edits.h"
#include "models/history/changes.h"
#include "models/items/roles.h"
#include "models/strings.h"
#include "models/tables/table.h"

#include <unordered_set>

namespace skillwright {
namespace {

template<class Record>
std::vector<std::string> idsByName(const Records<Record> &records, const auto &keeps)
{
    std::vector<std::pair<QString, std::string>> found;
    for (const Record &record : records) {
        if (keeps(record))
            found.emplace_back(qs(record.name).toCaseFolded(), record.id);
    }
    std::ranges::sort(found);
    std::vector<std::string> ids;
    for (auto &[name, id] : found)
        ids.push_back(std::move(id));
    return ids;
}

} // namespace

SkillGridModel::SkillGridModel(Project &project, QObject *parent)
    : QAbstractTableModel(parent)
    , m_project(project)
{}

void SkillGridModel::show(RecordKind kind, Field field, const QString &filter)
{
    beginResetModel();
    m_kind = kind;
    m_field = field;
    m_filter = filter.trimmed();
    m_skills.clear();
    m_templates.clear();
    endResetModel();
    refresh();
}

void SkillGridModel::refresh()
{
    const Content &content = m_project.content();
    // A row stays when its last value goes, so that nothing moves under the cursor.
    std::unordered_set<std::string_view> listed(m_skills.begin(), m_skills.end());
    for (const Template &source : content.templates(m_kind)) {
        for (const SkillRow &row : source.skills)
            listed.insert(row.skill);
    }
    std::vector<std::string> skills = idsByName(content.skills, [&](const SkillDefinition &skill) {
        return m_filter.isEmpty() ? listed.contains(skill.id)
                                  : qs(skill.name).contains(m_filter, Qt::CaseInsensitive);
    });
    std::vector<std::string> templates =
        idsByName(content.templates(m_kind), [](const Template &) { return true; });
    if (skills != m_skills || templates != m_templates) {
        beginResetModel();
        m_skills = std::move(skills);
        m_templates = std::move(templates);
        endResetModel();
    } else if (hasIndex(0, 0)) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int SkillGridModel::positionAt(const QModelIndex &cell) const
{
    const Template *source =
        m_project.shown().templates(m_kind).find(m_templates.at(cell.column()));
    return source ? source->skills.positionOf(m_skills.at(cell.row())) : SkillTree::none;
}

Project::Edit SkillGridModel::onCells(const QModelIndexList &cells, Change change) const
{
    std::map<std::string, std::vector<std::string>> skillsByTemplate;
    for (const QModelIndex &cell : cells)
        skillsByTemplate[m_templates.at(cell.column())].push_back(m_skills.at(cell.row()));
    return [skillsByTemplate, change = std::move(change), kind = m_kind](Content &content) {
        for (const auto &entry : skillsByTemplate) {
            content.templates(kind).update(entry.first, [&](Template &source) {
                for (const std::string &skill : entry.second)
                    change(source.skills, skill);
            });
        }
    };
}

SkillGridModel::Change SkillGridModel::setter(const QString &text) const
{
    const FieldValue value = text.trimmed().isEmpty() ? FieldValue() : Table::parseNumber(text);
    // Suggesting values looks through the whole project, so it is done once for each skill.
    const auto suggested = std::make_shared<std::map<std::string, SkillValues>>();
    return [this, value, suggested](SkillTree &tree, const std::string &skill) {
        if (!tree.find(skill) && value) {
            if (!suggested->contains(skill))
                suggested->emplace(skill, suggestedValues(m_project.content(), skill));
            SkillValues values = suggested->at(skill);
            if (m_field == Field::Max)
                values.st = std::min(values.st, *value);
            addSkill(tree, {.skill = skill, .values = values}, SkillTree::none);
        }
        if (tree.find(skill))
            setField(tree, tree.positionOf(skill), m_field, value);
    };
}

bool SkillGridModel::apply(const QString &label, const QModelIndexList &cells,
                           const std::function<Change()> &change)
{
    try {
        m_project.edit(label, onCells(cells, change()));
        return true;
    } catch (const Error &error) {
        m_project.endTrial();
        Q_EMIT refused(error.what());
        return false;
    }
}

bool SkillGridModel::setValue(const QModelIndexList &cells, const QString &text)
{
    return apply(tr("Set %1 in the Skill Grid").arg(qs(labelFor(m_field))), cells,
                 [&] { return setter(text); });
}

void SkillGridModel::tryValue(const QModelIndexList &cells, const QString &text)
{
    try {
        m_project.tryOut(onCells(cells, setter(text)));
    } catch (const Error &) {
        m_project.endTrial(); // half a number is no mistake yet
    }
}

bool SkillGridModel::removeSkills(const QModelIndexList &cells)
{
    return apply(tr("Remove Skills in the Skill Grid"), cells, [] {
        return [](SkillTree &tree, const std::string &skill) {
            if (tree.find(skill))
                removeSkill(tree, tree.positionOf(skill));
        };
    });
}

bool SkillGridModel::rescale(const QModelIndexList &cells, const Rescale &rescale)
{
    return apply(tr("Scale and Offset in the Skill Grid"), cells, [&] {
        return [&](SkillTree &tree, const std::string &skill) {
            if (tree.find(skill))
                rescale.apply(tree, tree.positionOf(skill));
        };
    });
}

int SkillGridModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : countOf(m_skills);
}

int SkillGridModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : countOf(m_templates);
}

QVariant SkillGridModel::data(const QModelIndex &index, int role) const
{
    const int position = index.isValid() ? positionAt(index) : SkillTree::none;
    if (position == SkillTree::none)
        return {};
    const Content &content = m_project.shown();
    const SkillTree &tree = content.templates(m_kind).find(m_templates[index.column()])->skills;
    const SkillRow &row = tree[position];
    const Ladders &ladders = m_project.ladders();
    switch (role) {
    case Qt::DisplayRole:
        return qs(showValue(m_field, row.get(m_field), "\u2013"));
    case Qt::EditRole:
        return qs(showValue(m_field, row.get(m_field), ""));
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    case BadgeRole:
        return row.depth > 0 ? u"\u21b3"_qs : u"\u2002"_qs;
    case HeatRole:
        return row.get(m_field).value_or(Hundredths()).toDouble()
               / std::max(ladders.of(row.skill).ceiling.toDouble(), 1.0);
    case SeverityRole:
        return row.values.st > row.values.max ? QVariant::fromValue(Severity::Error) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(
            tr("%1 to %2, which is %3. %4")
                .arg(qs(row.values.st.toString()), qs(row.values.max.toString()),
                     qs(ladders.rankNameOf(row.skill, row.values.max)),
                     row.depth > 0
                         ? tr("It branches from %1.")
                               .arg(qs(content.skills.nameOf(tree.parentSkillOf(position))))
                         : tr("It starts known.")));
    default:
        return {};
    }
}

QVariant SkillGridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isSkill = orientation == Qt::Vertical;
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole)
        || section >= (isSkill ? rowCount() : columnCount()))
        return {};
    const QString name = m_project.nameOf(isSkill ? RecordKey{RecordKind::Skill, m_skills[section]}
                                                  : RecordKey{m_kind, m_templates[section]});
    return role == Qt::DisplayRole ? name : plainToolTip(name);
}

Qt::ItemFlags SkillGridModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index)
           | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace skillwright
