#include "models/items/skill_tree_model.h"

#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/player_sheet.h"
#include "models/items/roles.h"
#include "models/strings.h"

#include <QIODevice>
#include <QMimeData>

namespace skillwright {
namespace {

constexpr auto rowsMimeType = "application/x-skillwright-rows";

bool sameShape(const SkillTree &one, const SkillTree &other)
{
    return std::ranges::equal(one, other, [](const SkillRow &a, const SkillRow &b) {
        return a.skill == b.skill && a.depth == b.depth;
    });
}

} // namespace

SkillTreeModel::SkillTreeModel(TreeSource &source, QObject *parent)
    : QAbstractItemModel(parent)
    , m_source(source)
    , m_editor(source)
{
    connect(&source, &TreeSource::changed, this, &SkillTreeModel::refresh);
    refresh();
}

void SkillTreeModel::refresh()
{
    SkillTree tree = m_source.shown();
    m_templatesToday = m_source.templatesToday();
    m_inherited = m_source.inherited();
    if (sameShape(tree, m_tree)) {
        m_tree = std::move(tree);
        m_problems = m_source.problems();
        for (const std::vector<int> &siblings : m_children) {
            if (!siblings.empty())
                Q_EMIT dataChanged(indexAt(siblings.front()),
                                   indexAt(siblings.back(), ColumnCount - 1));
        }
        return;
    }
    beginResetModel();
    m_tree = std::move(tree);
    m_problems = m_source.problems();
    m_children.assign(m_tree.size() + 1, {});
    m_parents.clear();
    m_rows.clear();
    for (int position = 0; position < m_tree.size(); ++position) {
        std::vector<int> &siblings =
            m_children[m_parents.emplace_back(m_tree.parentOf(position)) + 1];
        m_rows.push_back(countOf(siblings));
        siblings.push_back(position);
    }
    endResetModel();
}

std::optional<Field> SkillTreeModel::fieldOf(int column)
{
    return column >= Curr && column <= PowerMax ? std::optional(static_cast<Field>(column - Curr))
                                                : std::nullopt;
}

bool SkillTreeModel::uses(int column) const
{
    const auto anyRow = [&](auto test) { return std::ranges::any_of(m_tree, test); };
    if (m_source.kind() == TreeSource::Kind::Nodes)
        return column == Name || column == St || column == Max || column == OpensAt
               || column == Bar;
    switch (column) {
    case Curr:
    case RankName:
        return m_source.kind() == TreeSource::Kind::Character;
    case Origin:
        return (uses(Curr) && isEditable()) || !m_inherited.empty();

    case Timer:
        return anyRow([now = currentInstant()](const SkillRow &row) { return row.timerRuns(now); });
    case OpensAt:
        return anyRow([](const SkillRow &row) { return row.values.opensAt.has_value(); });
    case PowerMin:
    case PowerMax:
        return anyRow(&SkillRow::hasPowerLevels);
    default:
        return true;
    }
}

bool SkillTreeModel::canReset(int position) const
{
    const SkillRow &row = m_tree[position];
    const auto found = m_inherited.find(row.skill);
    return found != m_inherited.end() ? found->second.isOverridden
                                      : row.baseline && row.baseline->values != row.values;
}

QString SkillTreeModel::groupAt(int position) const
{
    return qs(groupOf(m_tree[position].skill, m_source.project().shown().skills));
}

std::optional<RecordKey> SkillTreeModel::baseOf(int position) const
{
    const auto found = m_inherited.find(m_tree[position].skill);
    return found == m_inherited.end()
               ? std::nullopt
               : std::optional(RecordKey{RecordKind::Base, found->second.base});
}

int SkillTreeModel::positionOf(const QModelIndex &index)
{
    return index.isValid() ? static_cast<int>(index.internalId()) : SkillTree::none;
}

QModelIndex SkillTreeModel::indexAt(int position, int column) const
{
    return position < 0 || position >= m_tree.size()
               ? QModelIndex()
               : createIndex(m_rows[position], column, position);
}

QModelIndex SkillTreeModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? indexAt(childrenOf(positionOf(parent))[row], column)
                                         : QModelIndex();
}

QModelIndex SkillTreeModel::parent(const QModelIndex &child) const
{
    return child.isValid() ? indexAt(m_parents[positionOf(child)]) : QModelIndex();
}

int SkillTreeModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : countOf(childrenOf(positionOf(parent)));
}

int SkillTreeModel::columnCount(const QModelIndex & /*parent*/) const
{
    return ColumnCount;
}

QString SkillTreeModel::text(int position, int column) const
{
    const SkillRow &row = m_tree[position];
    if (const std::optional<Field> field = fieldOf(column))
        return m_source.textOf(*field, row.get(*field), {});
    if (column == Bar)
        return m_source.project().ladders().of(row.skill).isPerk ? tr("Perk")
                                                                 : m_source.remarkOn(row.skill);
    if (column == Name)
        return qs(m_source.project().shown().skills.nameOf(row.skill));
    if (column == RankName)
        return qs(m_source.project().ladders().rankNameOf(row.skill, row.curr));
    if (const Instant now = currentInstant(); column == Timer && row.timerRuns(now))
        return qs(showDuration(*row.timerEnds - now));
    return column == Origin && uses(Origin) ? origin(position) : QString();
}

QString SkillTreeModel::badge(int position) const
{
    return m_tree[position].held ? tr("held") : QString();
}

Problems SkillTreeModel::problemsAt(int position, int column) const
{
    Problems found;
    for (const Problem &problem : m_problems) {
        const Location &location = problem.location;
        if (location.row == position
            && column == (location.field ? columnOf(*location.field) : Name))
            found.push_back(problem);
    }
    return found;
}

std::optional<RecordKey> SkillTreeModel::sourceAt(int position, int column) const
{
    const Provenance *provenance = m_source.provenance(position);
    const std::optional<Field> field = fieldOf(column);
    if (!provenance || !field || !provenance->offers.contains(*field))
        return std::nullopt;
    return provenance->offers.at(*field).front().source;
}

QVariant SkillTreeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const int position = positionOf(index);
    const int column = index.column();
    const SkillRow &row = m_tree[position];
    const std::optional<Field> field = fieldOf(column);
    const bool isOfNodes = m_source.kind() == TreeSource::Kind::Nodes;
    const bool isTemplate = isOfNodes || m_source.kind() == TreeSource::Kind::Template;
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return text(position, column);
    case Qt::ToolTipRole:
        return plainToolTip(toolTip(position, column));
    case Qt::AccessibleDescriptionRole:
        return toolTip(position, column);
    case Qt::TextAlignmentRole:
        return headerData(column, Qt::Horizontal, role);
    case DimmedRole:
        if (isTemplate)
            return column != Name && column != Bar && baseOf(position) && !canReset(position);
        return column == Origin ? text(position, column) == tr("Matches") : !row.isKnown();
    case CustomisedRole:
        return field && row.isCustomised(*field)
               && !m_source.isOfUnknownOrigin({.skill = row.skill, .field = *field});
    case BadgeRole:
        return column == Name ? badge(position) : QString();
    case RankBarRole:
        return column == Bar && text(position, Bar).isEmpty() && !isOfNodes
                   ? QVariant::fromValue(RankBarData{m_source.project().ladders().of(row.skill),
                                                     row.values, row.curr})
                   : QVariant();
    case SourceRole:
        if (const std::optional<RecordKey> key = sourceAt(position, column))
            return QVariant::fromValue(*key);
        return {};
    case SeverityRole:
        if (const Problems found = problemsAt(position, column); !found.empty())
            return QVariant::fromValue(std::ranges::min(found, {}, &Problem::severity).severity);
        return {};
    default:
        return {};
    }
}

QVariant SkillTreeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(
            Qt::AlignVCenter
            | (fieldOf(section) || section == Timer ? Qt::AlignRight : Qt::AlignLeft));
    if (m_source.kind() == TreeSource::Kind::Nodes) {
        if (role == Qt::ToolTipRole && section == OpensAt)
            return tr("The points that it needs in its parent");
        if (role != Qt::DisplayRole)
            return {};
        return fieldOf(section)  ? m_source.labelOf(*fieldOf(section))
               : section == Name ? tr("Node")
                                 : tr("Its first point");
    }
    if (section == Origin && m_source.kind() == TreeSource::Kind::Template) {
        if (role == Qt::ToolTipRole)
            return tr("The base that gives the skill. Type over a value to override it here; Reset "
                      "takes the base's again.");
        return role == Qt::DisplayRole ? tr("From") : QVariant();
    }
    if (role == Qt::DisplayRole) {
        return QStringList{tr("Skill"), tr("Curr"),     tr("St"),        tr("Max"),
                           tr("GoOn"),  tr("Opens at"), tr("Power"),     tr("to"),
                           tr("Rank"),  tr("Timer"),    tr("Templates"), tr("Ranks")}
            .value(section);
    }
    if (role == Qt::ToolTipRole) {
        return QStringList{QString(),
                           tr("The value now. 0 is not yet known."),
                           tr("The value when first gained"),
                           tr("The cap"),
                           tr("The Curr at which this skill opens its branches"),
                           tr("Replaces the parent's GoOn for this skill alone"),
                           tr("A spell's lowest power level"),
                           tr("A spell's highest power level"),
                           QString(),
                           tr("Time until it can gain again"),
                           tr("Whether it matches its templates, was changed by staff, was "
                              "learned, or is behind a later template edit"),
                           tr("A band for each rank. The bar runs from St to Max, the dot is Curr "
                              "and the triangle is GoOn.")}
            .value(section);
    }
    return {};
}

Qt::ItemFlags SkillTreeModel::flags(const QModelIndex &index) const
{
    Qt::ItemFlags flags = QAbstractItemModel::flags(index);
    if (!isEditable())
        return flags;
    flags |= Qt::ItemIsDropEnabled;
    if (index.isValid())
        flags |= Qt::ItemIsDragEnabled;
    const bool isTemplateCurr = index.column() == Curr && !uses(Curr);
    return flags.setFlag(Qt::ItemIsEditable,
                         index.isValid() && index.column() <= PowerMax && !isTemplateCurr);
}

bool SkillTreeModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    if (const std::optional<Field> field = fieldOf(index.column()))
        return m_editor.setValue({positionOf(index)}, *field, value.toString());
    return m_editor.replaceSkill(positionOf(index), value.toString());
}

QStringList SkillTreeModel::mimeTypes() const
{
    return {rowsMimeType};
}

QMimeData *SkillTreeModel::mimeData(const QModelIndexList &indexes) const
{
    std::set<int> rows;
    for (const QModelIndex &index : indexes)
        rows.insert(positionOf(index));
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << TreeEditor::Rows(rows.begin(), rows.end());
    auto *data = new QMimeData;
    data->setData(rowsMimeType, bytes);
    return data;
}

bool SkillTreeModel::dropMimeData(const QMimeData *data, Qt::DropAction /*action*/, int row,
                                  int /*column*/, const QModelIndex &parent)
{
    TreeEditor::Rows rows;
    QDataStream stream(data->data(rowsMimeType));
    stream >> rows;
    const std::vector<int> &siblings = childrenOf(positionOf(parent));
    const int before = row >= 0 && row < countOf(siblings) ? siblings[row] : SkillTree::none;
    return !rows.isEmpty() && m_editor.move(rows, positionOf(parent), before);
}

} // namespace skillwright
