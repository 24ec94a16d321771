#include "models/items/record_table_model.h"

#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/records/codec.h"
#include "models/importing/column_meanings.h"
#include "models/items/roles.h"
#include "models/names.h"
#include "models/records/record_writer.h"
#include "models/storage/schemas.h"
#include "models/strings.h"

#include <unordered_set>

namespace skillwright {

RecordTableModel::RecordTableModel(Project &project, RecordKind kind, QObject *parent)
    : SheetModel(parent)
    , m_project(project)
    , m_kind(kind)
    , m_columns(project.content(), kind)
{
    readRecords();
    m_shown = columnsToShow();
    filter({}, {});
}

/// Only the records that have changed are read again, unless the names that they show may have.
void RecordTableModel::readRecords()
{
    const Content before = std::exchange(m_content, m_project.content());
    const RecordColumns columns(m_content, m_kind);
    if (columns.all() != m_columns.all()
        || (m_kind == RecordKind::Item && before.skills != m_content.skills)
        || before.rules() != m_content.rules())
        m_texts.clear();
    m_columns = columns;
    std::erase_if(m_texts,
                  [this](const auto &each) { return !m_content.contains({m_kind, each.first}); });
    std::erase_if(m_problems, [this](const auto &each) { return !m_texts.contains(each.first); });
    for (const std::string &id : m_content.idsOf(m_kind)) {
        const RecordKey key{m_kind, id};
        const void *version = visitRecords(
            m_content, m_kind, [&](const auto &list) -> const void * { return list.find(id); });
        Texts &texts = m_texts[id];
        if (texts.record == version)
            continue;
        texts = {version};
        const Json record = recordToJson(m_content, key, Detail::Complete);
        for (const RecordColumns::Column &column : m_columns.all())
            texts.cells << RecordColumns::textOf(record, column, m_content);
        const Json written = recordToJson(m_content, key);
        for (const auto &entry : written.items())
            texts.used << qs(entry.key());
        m_problems.erase(id);
        for (Problem &problem : checkRecord(m_content, key))
            m_problems.emplace(id, std::move(problem));
    }
}

std::vector<int> RecordTableModel::columnsToShow() const
{
    QSet<QString> used{"name", "group", "perk", "weapon", "armour", "slot", "shield", "extra"};
    for (const auto &[id, texts] : m_texts)
        used += texts.used;
    std::vector<int> shown;
    int description = 0;
    for (int index = 0; index < countOf(m_columns.all()); ++index) {
        const RecordColumns::Column &column = m_columns.all()[index];
        if (column.key == "description")
            description = index;
        else if (column.key != "id"
                 && (m_showsAll
                     || used.contains(qs(column.pointer.to_string()).section('/', 1, 1))))
            shown.push_back(index);
    }
    // The designers' own are what they look for first, and the description is the widest.
    std::stable_partition(shown.begin(), shown.end(), [this](int index) {
        const RecordColumns::Column &column = m_columns.all()[index];
        return column.isOwnField() || QStringList{"name", "group", "perk"}.contains(column.key);
    });
    shown.push_back(description);
    return shown;
}

void RecordTableModel::refresh()
{
    std::unordered_set<std::string> known;
    for (const auto &[id, texts] : m_texts)
        known.insert(id);
    QStringList keys;
    for (int section = 0; section < columnCount(); ++section)
        keys << columnAt(section).key;

    // Rows go before their texts do, since a view may ask for those meanwhile.
    for (int row = countOf(m_rows) - 1; row >= 0; --row) {
        if (!m_project.content().contains({m_kind, m_rows[row]})) {
            beginRemoveRows({}, row, row);
            m_rows.erase(m_rows.begin() + row);
            endRemoveRows();
        }
    }
    readRecords();
    // A column stays when its last value goes, so that nothing moves under the cursor.
    std::vector<int> shown = columnsToShow();
    const bool keepsColumns =
        std::ranges::all_of(shown,
                            [&](int index) { return keys.contains(m_columns.all()[index].key); })
        && std::ranges::all_of(keys, [this](const QString &key) { return m_columns.find(key); });
    if (keepsColumns) {
        for (int section = 0; section < keys.size(); ++section)
            m_shown[section] =
                static_cast<int>(m_columns.find(keys[section]) - m_columns.all().data());
    } else {
        beginResetModel();
        m_shown = std::move(shown);
        endResetModel();
    }

    std::vector<std::string> added = m_content.idsOf(m_kind);
    std::erase_if(added, [&](const std::string &id) { return known.contains(id); });
    if (!added.empty()) {
        beginInsertRows({}, countOf(m_rows), countOf(m_rows) + countOf(added) - 1);
        appendAll(m_rows, added);
        endInsertRows();
    }
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

bool RecordTableModel::passesFilter(const std::string &id) const
{
    const QString all = m_texts.at(id).cells.join('\n');
    return (m_group.isEmpty() || qs(m_content.skills.find(id)->group) == m_group)
           && std::ranges::all_of(m_words, [&](const QString &word) {
                  return all.contains(word, Qt::CaseInsensitive);
              });
}

void RecordTableModel::filter(const QString &words, const QString &group)
{
    beginResetModel();
    m_words = words.split(' ', Qt::SkipEmptyParts);
    m_group = group;
    m_rows = m_content.idsOf(m_kind);
    std::erase_if(m_rows, [this](const std::string &id) { return !passesFilter(id); });
    sortRows();
    endResetModel();
}

void RecordTableModel::setShowsAllColumns(bool showsAll)
{
    beginResetModel();
    m_showsAll = showsAll;
    m_shown = columnsToShow();
    endResetModel();
}

void RecordTableModel::sort(int column, Qt::SortOrder order)
{
    if (column < 0 || column >= columnCount())
        return;
    beginResetModel();
    m_sortKey = columnAt(column).key;
    m_order = order;
    sortRows();
    endResetModel();
}

/// Blank cells come last either way, and rows that are alike go by name.
void RecordTableModel::sortRows()
{
    const RecordColumns::Column *column =
        m_columns.find(m_columns.find(m_sortKey) ? m_sortKey : "name");
    const auto place = column - m_columns.all().data();
    using Key = std::pair<double, QString>;
    std::vector<std::tuple<Key, QString, std::string>> keyed;
    for (const std::string &id : m_rows) {
        const QString &text = m_texts.at(id).cells[place];
        keyed.emplace_back(Key{RecordColumns::sizeOf(text, *column), text.toCaseFolded()},
                           qs(m_content.nameOf({m_kind, id})).toCaseFolded(), id);
    }
    std::ranges::sort(keyed, [this](const auto &one, const auto &other) {
        const Key &first = std::get<0>(one);
        const Key &second = std::get<0>(other);
        if (first.second.isEmpty() != second.second.isEmpty())
            return second.second.isEmpty();
        return first == second || m_order == Qt::AscendingOrder ? one < other : other < one;
    });
    std::ranges::transform(keyed, m_rows.begin(),
                           [](const auto &each) { return std::get<2>(each); });
}

std::optional<RecordKey> RecordTableModel::keyAt(int row) const
{
    return row >= 0 && row < countOf(m_rows) ? std::optional(RecordKey{m_kind, m_rows[row]})
                                             : std::nullopt;
}

int RecordTableModel::rowOf(const RecordKey &key) const
{
    const auto found = std::ranges::find(m_rows, key.id);
    return key.kind != m_kind || found == m_rows.end() ? -1
                                                       : static_cast<int>(found - m_rows.begin());
}

bool RecordTableModel::isHeaded(const QString &text) const
{
    try {
        const HeadedTable table({text}, ColumnMeanings::vocabulary(),
                                HeadedTable::Extent::HeaderOnly);
        return text.trimmed().contains('\n') && table.isRecognised() && table.headers().size() > 1
               && text.section('\n', 0, 0).contains(table.headers().last());
    } catch (const Error &) {
        return false;
    }
}

void RecordTableModel::write(const QString &label, const Entries &entries)
{
    std::map<int, std::vector<RecordWriter::Cell>> rows;
    const RecordColumns columns = m_columns; // the edit refreshes those
    for (const Entry &entry : entries) {
        const RecordColumns::Column *column = columns.find(columnAt(entry.column).key);
        rows[entry.row].push_back({column, entry.text.trimmed(), column->title});
    }
    QStringList news;
    const Content before = m_project.content();
    m_project.edit(tr("%1 in %2").arg(label, Names::pluralTitle(m_kind)), [&](Content &content) {
        RecordWriter writer(content, columns, RecordWriter::Source::Typed);
        for (auto &row : rows) {
            std::vector<RecordWriter::Cell> &cells = row.second;
            std::optional<RecordKey> key = keyAt(row.first);
            if (!key
                && std::ranges::all_of(cells, [](const auto &cell) { return cell.text.isEmpty(); }))
                continue;
            if (!key) {
                const auto name =
                    std::ranges::find(cells, columns.find("name"), &RecordWriter::Cell::column);
                if (name == cells.end())
                    fail(tr("A new row needs its name first"));
                writer.namesOf(m_kind).requireFree({}, name->text);
                key = writer.findOrAdd(Table::onOneLine(name->text));
                // It would else be missed when the group is next shown.
                if (!m_group.isEmpty())
                    cells.insert(cells.begin(), {columns.find("group"), m_group});
            }
            const QString name = qs(content.nameOf(*key));
            Table::atPlace(name, [&] {
                for (const RecordWriter::Cell &cell : cells) {
                    if (cell.column->isNumber())
                        Table::refuseGroupingPoint(cell.text);
                }
                for (const QString &remark : writer.write(*key, cells))
                    news << tr("%1: %2.").arg(name, remark);
            });
        }
    });
    const Content &after = m_project.content();
    if (m_kind == RecordKind::Item && after.skills.size() > before.skills.size())
        news << tr("New skills: %1.").arg(after.skills.size() - before.skills.size());
    if (after.rules().groups.size() > before.rules().groups.size())
        news << tr("%1 is a new group.").arg(qs(after.rules().groups.back().name));
    if (after.rules().armourSlots.size() > before.rules().armourSlots.size())
        news << tr("%1 is a new slot.").arg(qs(after.rules().armourSlots.back()));
    if (m_content != after)
        refresh();
    Q_EMIT told(news.mid(0, 3).join(' '));
}

int RecordTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : countOf(m_rows) + 1;
}

int RecordTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : countOf(m_shown);
}

const Problem *RecordTableModel::problemAt(const QModelIndex &index) const
{
    const std::string pointer = columnAt(index.column()).pointer.to_string();
    for (auto [each, end] = m_problems.equal_range(m_rows[index.row()]); each != end; ++each) {
        const std::string &place = each->second.location.pointer;
        const auto isAt = [&](int shown) {
            return m_columns.all()[shown].pointer.to_string() == place;
        };
        if (place == pointer || (index.column() == 0 && std::ranges::none_of(m_shown, isAt)))
            return &each->second;
    }
    return nullptr;
}

QVariant RecordTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const RecordColumns::Column &column = columnAt(index.column());
    if (!keyAt(index.row())) {
        if (role == Qt::DisplayRole && index.column() == 0)
            return m_kind == RecordKind::Skill ? tr("Add a skill\u2026") : tr("Add an item\u2026");
        return role == DimmedRole ? true : QVariant();
    }
    const QString &text = m_texts.at(m_rows[index.row()]).cells[m_shown[index.column()]];
    switch (role) {
    case Qt::DisplayRole:
        return text.simplified();
    case Qt::EditRole:
        return text;
    case DimmedRole:
        return text == "0";
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case ChoicesRole:
        return column.isSwitch() ? QStringList{"yes", "no"}
                                 : RecordColumns::choicesFor(column.schema, m_content);
    case SeverityRole:
        return problemAt(index) ? QVariant::fromValue(problemAt(index)->severity) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(problemAt(index) ? qs(problemAt(index)->message) : text);
    default:
        return {};
    }
}

QVariant RecordTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical && role == Qt::DisplayRole)
        return index(section, 0).data();
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const RecordColumns::Column &column = columnAt(section);
    switch (role) {
    case Qt::DisplayRole: // two lines keep the columns narrow
        return column.title.contains(": ")
                   ? column.title.section(": ", 0, -2) + '\n' + column.title.section(": ", -1)
                   : '\n' + column.title;
    case Qt::EditRole:
        return column.header;
    case Qt::ToolTipRole:
        return plainToolTip(
            (column.title + '\n' + wordsIn(column.schema, "description")).trimmed());
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter
                                | (column.isNumber() ? Qt::AlignRight : Qt::AlignLeft));
    default:
        return {};
    }
}

Qt::ItemFlags RecordTableModel::flags(const QModelIndex &index) const
{
    return SheetModel::flags(index).setFlag(
        Qt::ItemIsEditable, index.isValid() && (keyAt(index.row()) || index.column() == 0));
}

} // namespace skillwright
