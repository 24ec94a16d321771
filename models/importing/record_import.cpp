#include "models/importing/record_import.h"

#include "engine/checks/checks.h"
#include "engine/checks/record_checks.h"
#include "engine/core/lists.h"
#include "engine/formulas/variables.h"
#include "engine/records/own_fields.h"
#include "models/importing/column_meanings.h"
#include "models/strings.h"
#include <QRegularExpression>

namespace skillwright {

RecordImport::RecordImport(Content &content, RecordKind kind, HeadedTable table,
                           const ImportOptions &options)
    : m_content(content)
    , m_kind(kind)
    , m_table(std::move(table))
    , m_options(options)
{
    requireReadable(content, {kind, {}});
    QStringList meanings = m_table.meanings();
    for (int column = 0; column < meanings.size(); ++column) {
        QString &meaning = meanings[column];
        meaning = meaning == "template"                   ? "name"
                  : meaning == "stat" && isTemplate(kind) ? declareStat(m_table.headers()[column])
                  : meaning == "field"                    ? declareField(column)
                                                          : meaning;
    }
    m_table.setMeanings(meanings);
    m_table.requireDistinct({"skill_max", "skill_st", "skills"});
    if (!m_table.has("name"))
        m_table.refuseForLackOf(tr("the %1's name").arg(qs(translatedNoun(kind))));

    for (const Table::Row &row : m_table.rows()) {
        for (const auto &[stat, modifier] : listedStats(row))
            declareStat(stat);
    }

    const RecordColumns columns(content, kind);
    RecordWriter writer(content, columns, RecordWriter::Source::Imported);
    const auto isKnown = [&](const Table::Row &row) {
        return writer.namesOf(kind).named(m_table.cell(row, "name"))
               || !m_table.cell(row, "id").isEmpty();
    };
    m_table.passOverTotals("name", isKnown);
    // "Simple melee weapons", above its weapons.
    if ((m_table.has("weapon damage") && m_table.headerOf("weapon damage") != "weapon damage")
        || m_table.has("armour"))
        m_table.passOverRows(tr("a heading"), [&](const Table::Row &row) {
            return row.cells.size() - row.cells.count(QString()) == 1 && !isKnown(row);
        });
    if (countOf(m_table.rows()) > mostRecords)
        fail(tr("The table has more than %1 rows").arg(mostRecords));

    std::map<RecordKey, int> lines;
    m_table.forEachRow([&](const Table::Row &row) {
        QString name = Table::onOneLine(m_table.cell(row, "name"));
        const bool isJoined = kind == RecordKind::Skill && options.joins.contains(nameKey(name));
        name = isJoined ? options.joins[nameKey(name)] : name;
        const RecordKey key =
            writer.findOrAdd(name, isJoined ? "" : m_table.cell(row, "id").toStdString());
        if (!isJoined && !lines.emplace(key, row.line).second)
            fail(tr("'%1' is on line %2 already").arg(name, QString::number(lines[key])));
        m_records.push_back(key);
    });
}

QList<std::pair<QString, QString>> RecordImport::listedStats(const Table::Row &row) const
{
    static const QRegularExpression nameFirst(
        R"((?<stat>\p{L}+):?\s*(?<modifier>[-+\x{2212}\x{2013}]\d+))");
    static const QRegularExpression nameLast(
        R"((?<modifier>[-+\x{2212}\x{2013}]\d+)\s*(?:to\s+)?(?<stat>\p{L}+))");
    const QString text = m_table.cell(row, "stats");
    const auto statsBy = [&](const QRegularExpression &pattern) {
        QList<std::pair<QString, QString>> stats;
        for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
            if (ColumnMeanings::isStat(match.captured("stat"), m_content.rules()))
                stats.emplace_back(match.captured("stat"), match.captured("modifier"));
        }
        return stats;
    };
    const auto first = statsBy(nameFirst);
    const auto last = statsBy(nameLast);
    return last.size() > first.size() ? last : first;
}

/// "Strength" is the rules' str, if they have that.
std::string RecordImport::statIdFor(const QString &word) const
{
    constexpr size_t shortForm = 3;
    const Stats &stats = m_content.rules().stats;
    const std::string id = NameIndex::stemOf(word, RecordKind::Skill);
    return !stats.contains(id) && stats.contains(id.substr(0, shortForm))
                   && ColumnMeanings::isStat(word, {})
               ? id.substr(0, shortForm)
               : id;
}

/// Returns its column's key.
QString RecordImport::declareStat(const QString &word)
{
    Rules &rules = m_content.project.rules;
    const std::string id = statIdFor(word);
    if (!rules.stats.contains(id)) {
        if (const std::string fault = faultInStatId(id, rules); !fault.empty())
            fail(word + ": " + qs(fault));
        constexpr int usualBase = 10;
        rules.stats[id] = usualBase;
    }
    return "stats " + qs(id).replace('_', ' ');
}

/// Its type is the narrowest that holds all its cells.
QString RecordImport::declareField(int column)
{
    const QString &header = m_table.headers()[column];
    std::vector<OwnField> &fields = m_content.project.rules.fields;
    auto field = std::ranges::find(fields, nameKey(header),
                                   [](const OwnField &each) { return nameKey(qs(each.name)); });
    if (field == fields.end()) {
        const auto allRead = [&](const auto &parse) {
            return std::ranges::all_of(m_table.rows(), [&](const Table::Row &row) {
                try {
                    if (!Table::isBlank(row.cells.value(column)))
                        parse(row.cells[column]);
                    return true;
                } catch (const Error &) {
                    return false;
                }
            });
        };
        const OwnFieldType type = allRead(Table::parseReal)     ? OwnFieldType::Number
                                  : allRead(Table::parseSwitch) ? OwnFieldType::YesNo
                                                                : OwnFieldType::Text;
        field = fields.insert(fields.end(), {header.toStdString(), type, {}});
    }
    appendOnce(field->on, fieldOwnerFor(m_kind).value());
    return "extra " + qs(field->name);
}

std::vector<RecordWriter::Cell> RecordImport::cellsOf(const Table::Row &row,
                                                      const RecordColumns &columns) const
{
    std::vector<RecordWriter::Cell> cells;
    for (const RecordColumns::Column &column : columns.all()) {
        // A column for one damage type wins over that for all, where it has a value.
        const bool takesAll = column.key.startsWith("armour ") && m_table.has("armour")
                              && m_table.cell(row, column.key).isEmpty();
        const QString meaning = takesAll ? "armour" : column.key;
        // A template's or a joined skill's name stays as the project spells it.
        const bool keepsName =
            meaning == "name"
            && (isTemplate(m_kind) ? !m_table.has("id")
                                   : m_options.joins.contains(nameKey(m_table.cell(row, "name"))));
        if (!m_table.has(meaning) || m_table.endsBefore(row, meaning) || keepsName)
            continue;
        RecordWriter::Cell &cell = cells.emplace_back(
            RecordWriter::Cell{&column, m_table.cell(row, meaning), m_table.headerOf(meaning)});
        Table::atPlace(cell.place, [&] {
            if (column.isNumber())
                cell.text = m_table.asFigure(cell.text);
            if (m_options.hasWholeStats == true && foreignStats().contains(meaning)
                && !Table::isBlank(cell.text))
                cell.text = qs((Table::parseNumber(cell.text)
                                - Hundredths::fromWhole(
                                    m_content.rules().stats.valueOr(column.pointer.back(), 0)))
                                   .toString());
        });
    }
    for (const auto &[stat, modifier] : listedStats(row))
        cells.push_back({columns.find("stats " + qs(statIdFor(stat)).replace('_', ' ')), modifier,
                         m_table.headerOf("stats")});
    return cells;
}

/// Those under an export's own headers are known to be modifiers.
QStringList RecordImport::foreignStats() const
{
    QStringList meanings = m_table.meanings();
    meanings.removeIf([this](const QString &meaning) {
        return !meaning.startsWith("stats ") || m_table.headerOf(meaning) == meaning;
    });
    return meanings;
}

bool RecordImport::looksLikeWholeStats() const
{
    constexpr int mostUsualModifier = 5;
    double sum = 0;
    int count = 0;
    for (const QString &meaning : foreignStats()) {
        for (const Table::Row &row : m_table.rows()) {
            const QString text = m_table.cell(row, meaning);
            if (Table::isFigure(text) && !text.front().isDigit())
                return false;
            sum += text.toDouble();
            count += Table::isFigure(text) ? 1 : 0;
        }
    }
    return sum > mostUsualModifier * count;
}

QStringList RecordImport::fill(ImportQuestions &questions)
{
    const RecordColumns columns(m_content, m_kind);
    RecordWriter writer(m_content, columns, RecordWriter::Source::Imported);
    writer.setWeaponSkill(m_options.weaponSkill);
    writer.setJoins(m_options.joins);
    questions.hasStats |= !foreignStats().isEmpty();
    questions.statsLookWhole |= looksLikeWholeStats();

    QMap<QString, QStringList> remarks;
    auto key = m_records.begin();
    m_table.forEachRow([&](const Table::Row &row) {
        const Item *item = m_kind == RecordKind::Item ? m_content.items.find(key->id) : nullptr;
        questions.lacksWeaponSkill |= item && (!item->weapon || item->weapon->skill.empty())
                                      && !Table::isBlank(m_table.cell(row, "weapon damage"))
                                      && Table::isBlank(m_table.cell(row, "weapon skill"));
        for (const QString &remark : writer.write(*key, cellsOf(row, columns)))
            remarks[remark] << qs(m_content.nameOf(*key));
        static const QRegularExpression number(R"(\d+)");
        static const QRegularExpression gap(R"(\P{L}+)");
        const QString listed = m_table.cell(row, "stats");
        const qsizetype named =
            std::ranges::count_if(listed.split(gap), [this](const QString &word) {
                return ColumnMeanings::isStat(word, m_content.rules());
            });
        if (std::max(named, listed.split(number).size() - 1) > listedStats(row).size())
            remarks[tr("some of what is under %1 is no stat with a modifier, and is passed over")
                        .arg(m_table.headerOf("stats"))]
                << qs(m_content.nameOf(*key));
        ++key;
    });
    QStringList report = m_table.report();
    for (const auto &[remark, names] : remarks.asKeyValueRange())
        report << tr("%1: %2.").arg(someNames(names), remark);
    return report;
}

} // namespace skillwright
