#include "models/balance/bench_values_model.h"

#include "engine/skills/bases.h"
#include "models/items/roles.h"
#include "models/strings.h"
#include "models/tables/table.h"
#include <algorithm>

namespace skillwright {

namespace {

/// Only those classes, with their bases taken in.
Content withWholeClasses(Content content, const std::vector<std::string> &classIds)
{
    Records<Template> classes;
    for (const std::string &id : classIds) {
        if (content.classes.contains(id))
            classes.put(wholeTemplate(content, {RecordKind::Class, id}));
    }
    content.classes = std::move(classes);
    return content;
}

FieldValue amountIn(const Content &whole, const ClassValue &value)
{
    const Template *source = whole.classes.find(value.classId);
    return source ? valueOf(*source, value) : std::nullopt;
}

QString showLimit(const ValueLimit &limit)
{
    const auto end = [](FieldValue value) {
        return value ? qs(value->toString()) : BenchValuesModel::tr("the usual reach");
    };
    return limit.isLock() ? BenchValuesModel::tr("It is locked against tuning.")
                          : BenchValuesModel::tr("Tuning may move it from %1 to %2.")
                                .arg(end(limit.least), end(limit.most));
}

} // namespace

BenchValuesModel::BenchValuesModel(BenchSession &session, QObject *parent)
    : SheetModel(parent)
    , m_session(session)
{
    connect(&session, &BenchSession::designChanged, this, &BenchValuesModel::refresh);
}

void BenchValuesModel::refresh()
{
    std::vector<std::string> classes = benchOf(m_session.shown()).classes;
    Content whole = withWholeClasses(m_session.shown(), classes);
    std::vector<std::string> skills = fightingSkills(classes, whole, m_session.cache());
    std::vector fields{Field::St, Field::Max};
    for (const Goal &goal : m_session.balance().goals) {
        const Template *owner = goal.kind == Goal::Kind::Branches && !goal.classes.empty()
                                    ? whole.classes.find(goal.classes.front())
                                    : nullptr;
        for (int row = owner ? owner->skills.positionOf(goal.skill) : SkillTree::none;
             row != SkillTree::none; row = owner->skills.parentOf(row)) {
            appendOnce(skills, owner->skills[row].skill);
            appendOnce(fields, Field::GoOn);
        }
    }
    // Those that most classes have come first, as they are the ones to compare.
    std::ranges::sort(skills, {}, [&](const std::string &skill) {
        return std::pair(-std::ranges::count_if(classes,
                                                [&](const std::string &id) {
                                                    return amountIn(whole, {id, skill}).has_value();
                                                }),
                         nameKey(qs(whole.skills.nameOf(skill))));
    });
    const bool isReshaped = classes != m_classes || fields != m_fields || skills != m_skills
                            || whole.rules().stats.keys() != m_stats;
    if (isReshaped)
        beginResetModel();
    m_wholeBaseline = withWholeClasses(m_session.baseline(), classes);
    m_stats = whole.rules().stats.keys();
    m_whole = std::move(whole);
    m_classes = std::move(classes);
    m_fields = std::move(fields);
    m_skills = std::move(skills);
    if (isReshaped)
        endResetModel();
    else if (hasIndex(0, 0))
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

std::optional<ClassValue> BenchValuesModel::valueAt(const QModelIndex &cell) const
{
    if (!cell.isValid())
        return std::nullopt;
    ClassValue value{m_classes.at(cell.column() / m_fields.size()),
                     {},
                     m_fields.at(cell.column() % m_fields.size())};
    if (cell.row() < countOf(m_skills))
        value.skill = m_skills[cell.row()];
    else if (value.field == Field::Max)
        value.stat = m_stats.at(cell.row() - m_skills.size());
    return amountIn(m_whole, value) ? std::optional(value) : std::nullopt;
}

QString BenchValuesModel::describe(const QModelIndex &cell) const
{
    const std::optional<ClassValue> value = valueAt(cell);
    if (!value)
        return {};
    const Hundredths amount = amountIn(m_whole, *value).value();
    QStringList sentences{
        tr("%1 is %2.").arg(qs(nameOf(*value, m_whole)), qs(showValue(*value, amount)))};
    if (const FieldValue before = amountIn(m_wholeBaseline, *value); before && before != amount)
        sentences << tr("It was %1.").arg(qs(showValue(*value, *before)));
    if (const ValueLimit *limit = limitAt(cell))
        sentences << showLimit(*limit);
    return sentences.join(' ');
}

const ValueLimit *BenchValuesModel::limitAt(const QModelIndex &cell) const
{
    const std::vector<ValueLimit> &limits = m_session.balance().leeway.limits;
    const auto found =
        std::ranges::find(limits, valueAt(cell).value_or(ClassValue()), &ValueLimit::value);
    return found == limits.end() ? nullptr : &*found;
}

bool BenchValuesModel::setLimits(const QModelIndexList &cells,
                                 const std::optional<ValueLimit> &limit)
{
    return attempt([&] {
        m_session.editBalance(
            !limit            ? tr("Unlock Values")
            : limit->isLock() ? tr("Lock Values")
                              : tr("Limit Values"),
            [&](Balance &balance) {
                for (const QModelIndex &cell : cells) {
                    const std::optional<ClassValue> value = valueAt(cell);
                    std::erase_if(balance.leeway.limits,
                                  [&](const ValueLimit &old) { return old.value == value; });
                    if (value && limit)
                        balance.leeway.limits.push_back({*value, limit->least, limit->most});
                }
            });
    });
}

Project::Edit BenchValuesModel::editFor(const Entries &entries) const
{
    std::vector<std::pair<ClassValue, Hundredths>> amounts;
    for (const Entry &entry : entries) {
        if (entry.row >= rowCount())
            fail(tr("The cells run past the last row"));
        const std::optional<ClassValue> value = valueAt(index(entry.row, entry.column));
        const bool isBlank = Table::isBlank(entry.text.trimmed());
        if (isBlank && (!value || !value->stat.empty())) {
            if (value)
                amounts.emplace_back(*value, Hundredths());
            continue;
        }
        if (!value || isBlank)
            fail(tr("Skills are added and removed on the class's own page"));
        Table::atPlace(qs(nameOf(*value, m_whole)), [&] {
            Table::refuseGroupingPoint(entry.text);
            amounts.emplace_back(*value, Table::parseNumber(entry.text));
        });
    }
    return [amounts](Content &content) {
        for (const auto &[value, amount] : amounts)
            setValue(content, value, amount);
        for (const auto &[value, amount] : amounts) {
            const Template whole = wholeTemplate(content, {RecordKind::Class, value.classId});
            if (const SkillRow *row = whole.skills.find(value.skill);
                row && row->values.st > row->values.max)
                fail(tr("%1: St would be above Max").arg(qs(nameOf(value, content))));
        }
    };
}

void BenchValuesModel::write(const QString &label, const Entries &entries)
{
    m_session.endTrial();
    m_session.edit(tr("%1 on the Bench").arg(label), editFor(entries));
}

void BenchValuesModel::tryCells(const Entries &entries)
{
    try {
        m_session.tryOut(editFor(entries));
    } catch (const Error &) {
        m_session.endTrial(); // half a number is no mistake yet
    }
}

bool BenchValuesModel::takesTyping(const QModelIndex &other, const QModelIndex & /*typed*/) const
{
    return valueAt(other).has_value();
}

int BenchValuesModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : countOf(m_skills) + countOf(m_stats);
}

int BenchValuesModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : countOf(m_classes) * countOf(m_fields);
}

QVariant BenchValuesModel::data(const QModelIndex &index, int role) const
{
    const std::optional<ClassValue> value = valueAt(index);
    if (!value)
        return {};
    const Hundredths amount = amountIn(m_whole, *value).value();
    const FieldValue before = amountIn(m_wholeBaseline, *value);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return qs(showValue(*value, amount));
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    case CustomisedRole:
        return before != amount;
    case BadgeRole:
        return !limitAt(index)            ? QString()
               : limitAt(index)->isLock() ? QStringLiteral(u"\u2298")
                                          : QStringLiteral(u"\u2195");
    case HeatRole:
        return value->stat.empty() && value->field == Field::Max
                   ? QVariant(amount.toDouble() / std::max(m_whole.rules().die, 1))
                   : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(describe(index));
    default:
        return {};
    }
}

QVariant BenchValuesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isRow = orientation == Qt::Vertical;
    if ((role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ToolTipRole)
        || section >= (isRow ? rowCount() : columnCount()))
        return {};
    const QString name =
        isRow ? qs(section < countOf(m_skills) ? m_whole.skills.nameOf(m_skills[section])
                                               : m_stats[section - m_skills.size()])
              : qs(m_whole.classes.nameOf(m_classes[section / m_fields.size()]))
                    + (role == Qt::DisplayRole ? '\n' : ' ')
                    + qs(labelFor(m_fields[section % m_fields.size()]));
    return role == Qt::ToolTipRole ? plainToolTip(name) : name;
}

Qt::ItemFlags BenchValuesModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index)
           | (valueAt(index) ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace skillwright
