#include "models/items/skill_grid_model.h"

#include "engine/core/lists.h"
#include "engine/skills/merge.h"
#include "engine/skills/tree_edits.h"
#include "models/history/changes.h"
#include "models/items/roles.h"
#include "models/strings.h"
#include "models/tables/table.h"

#include "engine/skills/bases.h"
#include <QFont>
#include <QRegularExpression>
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
    : SheetModel(parent)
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
    const Content content = withWholeTemplates(m_project.content());
    // A row stays when its last value goes, so that nothing moves under the cursor.
    std::unordered_set<std::string_view> listed(m_skills.begin(), m_skills.end());
    for (const Template &source : content.templates(m_kind)) {
        for (const SkillRow &row : source.skills)
            listed.insert(row.skill);
    }
    std::vector<std::string> skills = idsByName(content.skills, [&](const SkillDefinition &skill) {
        return m_filter.isEmpty()
                   ? listed.contains(skill.id)
                   : qs(skill.name + '\n' + skill.group).contains(m_filter, Qt::CaseInsensitive);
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
        m_project.whole().templates(m_kind).find(m_templates.at(cell.column()));
    return source ? source->skills.positionOf(m_skills.at(cell.row())) : SkillTree::none;
}

Project::Edit SkillGridModel::onCells(const Entries &entries, Change change) const
{
    std::map<std::string, std::vector<std::pair<std::string, QString>>> cellsByTemplate;
    for (const Entry &entry : entries) {
        if (entry.row >= rowCount())
            fail(tr("The cells run past the last row"));
        cellsByTemplate[m_templates.at(entry.column)].emplace_back(m_skills.at(entry.row),
                                                                   entry.text);
    }
    return [cellsByTemplate, change = std::move(change), kind = m_kind](Content &content) {
        for (const auto &each : cellsByTemplate) {
            editWholeTree(content, {kind, each.first}, [&](SkillTree &tree) {
                for (const auto &cell : each.second) {
                    const QString place = qs(content.nameOf({kind, each.first}) + " > "
                                             + content.skills.nameOf(cell.first));
                    Table::atPlace(place, [&] { change(tree, cell.first, cell.second); });
                }
            });
        }
    };
}

SkillGridModel::Change SkillGridModel::setter() const
{
    // Suggesting values looks through the whole project, so it is done once for each skill.
    const auto suggested = std::make_shared<std::map<std::string, SkillValues>>();
    return [this, suggested](SkillTree &tree, const std::string &skill, const QString &text) {
        Table::refuseGroupingPoint(text);
        const FieldValue value =
            Table::isBlank(text.trimmed()) ? FieldValue() : Table::parseNumber(text);
        if (!tree.find(skill) && value) {
            if (!suggested->contains(skill))
                suggested->emplace(skill, suggestedValues(m_project.whole(), skill));
            SkillValues values = suggested->at(skill);
            if (m_field == Field::Max)
                values.st = std::min(values.st, *value);
            addSkill(tree, {.skill = skill, .values = values}, SkillTree::none);
        }
        if (tree.find(skill) && !value && isRequired(m_field))
            removeSkill(tree, tree.positionOf(skill));
        else if (tree.find(skill))
            setField(tree, tree.positionOf(skill), m_field, value);
    };
}

void SkillGridModel::write(const QString &label, const Entries &entries)
{
    m_project.edit(tr("%1 in the Skill Grid").arg(label), onCells(entries, setter()));
}

void SkillGridModel::tryCells(const Entries &entries)
{
    try {
        // An empty cell is on its way to another number.
        entries.front().text.trimmed().isEmpty() ? m_project.endTrial()
                                                 : m_project.tryOut(onCells(entries, setter()));
    } catch (const Error &) {
        m_project.endTrial(); // half a number is no mistake yet
    }
}

bool SkillGridModel::isHeaded(const QString &text) const
{
    static const QRegularExpression word(R"(\p{L}{2})");
    return text.trimmed().contains('\n') && text.section('\n', 0, 0).contains(word);
}

QItemSelection SkillGridModel::changedSince(const Content &before) const
{
    QItemSelection cells;
    for (int column = 0; column < columnCount(); ++column) {
        const Template *old = before.templates(m_kind).find(m_templates[column]);
        const Template *now = m_project.whole().templates(m_kind).find(m_templates[column]);
        for (int row = 0; now && now != old && row < rowCount(); ++row) {
            const SkillRow *was = old ? old->skills.find(m_skills[row]) : nullptr;
            if (const SkillRow *is = now->skills.find(m_skills[row]);
                is && (!was || was->values != is->values))
                cells.select(index(row, column), index(row, column));
        }
    }
    return cells;
}

bool SkillGridModel::reset(const QModelIndexList &cells)
{
    return attempt([&] {
        m_project.edit(tr("Reset in the Skill Grid"), [&](Content &content) {
            for (const QModelIndex &cell : cells)
                resetToBases(content, templateAt(cell), {m_skills.at(cell.row())});
        });
    });
}

bool SkillGridModel::rescale(const QModelIndexList &cells, const Rescale &rescale)
{
    return attempt([&] {
        m_project.edit(tr("Scale and Offset in the Skill Grid"),
                       onCells(entriesFor(cells, {}),
                               [&](SkillTree &tree, const std::string &skill, const QString &) {
                                   if (tree.find(skill))
                                       rescale.apply(tree, tree.positionOf(skill));
                               }));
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
    const Content &content = m_project.whole();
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
        return row.depth > 0 ? QStringLiteral(u"\u21b3") : QStringLiteral(u"\u2002");
    case Qt::FontRole: {
        QFont font;
        font.setItalic(!m_project.shown()
                            .templates(m_kind)
                            .find(m_templates[index.column()])
                            ->skills.find(row.skill));
        return font;
    }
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
    if ((role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ToolTipRole)
        || section >= (isSkill ? rowCount() : columnCount()))
        return {};
    const QString name = m_project.nameOf(isSkill ? RecordKey{RecordKind::Skill, m_skills[section]}
                                                  : RecordKey{m_kind, m_templates[section]});
    // Copied with its headings, the grid is a matrix that can be imported.
    if (role == Qt::EditRole && !isSkill && m_field != Field::Max) {
        const InEnglish english;
        return name + ' ' + qs(labelFor(m_field));
    }
    return role == Qt::ToolTipRole ? plainToolTip(name) : name;
}

Qt::ItemFlags SkillGridModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index)
           | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace skillwright
