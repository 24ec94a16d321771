#include "app/cli/command.h"
#include "app/cli/printing.h"
#include "engine/core/limits.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "models/exchange/table_export.h"
#include "models/game/game_export.h"
#include "models/importing/table_import.h"
#include "models/storage/output.h"
#include "models/strings.h"
#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace skillwright::cli {

namespace {

std::optional<RecordKind> templateKind(const Call &call)
{
    if (!call.has("--kind"))
        return std::nullopt;
    const std::optional<RecordKind> kind = kindWithNoun(nameKey(call.text("--kind")).toStdString());
    if (!kind || !isTemplate(*kind))
        throw Error(format("--kind must be class, subclass, race or base, not '{}'",
                           call.text("--kind").toStdString()));
    return kind;
}

/// What each of a repeated option has before and after its last equals sign.
QList<std::pair<QString, QString>> pairsIn(const Call &call, const QString &option)
{
    QList<std::pair<QString, QString>> pairs;
    for (const QString &each : call.text(option).split('\n', Qt::SkipEmptyParts)) {
        if (!each.contains('='))
            fail(option + " needs an equals sign, and '" + each + "' has none");
        pairs.emplace_back(each.section('=', 0, -2).trimmed(), each.section('=', -1).trimmed());
    }
    return pairs;
}

ImportOptions importOptions(Call &call, std::optional<RecordKind> kind)
{
    ImportOptions options{.kind = kind,
                          .templateName = call.text("--name"),
                          .fileName = QFileInfo(call.text("FILE")).completeBaseName()};
    for (const auto &[header, meaning] : pairsIn(call, "--column"))
        options.columns[squashedKey(header)] = meaning;
    for (const auto &[word, value] : pairsIn(call, "--word"))
        Table::atPlace("--word " + word, [&, &word = word, &value = value] {
            options.words[nameKey(word)] = Table::parseNumber(value);
        });
    for (const auto &[twin, skill] : pairsIn(call, "--join"))
        options.joins[nameKey(twin)] = skill;
    for (const auto &[option, value] : {std::pair("--st", &options.st),
                                        {"--max", &options.max},
                                        {"--go-on", &options.goOnPercent}}) {
        *value = call.has(option) ? call.fieldValue(option) : FieldValue();
        if (*value <= Hundredths() && call.has(option))
            fail(QString(option) + " must be above 0");
    }
    options.fromDie = static_cast<int>(call.numberOr("--from-die", 0, 2, limits::dieSides));
    options.adds = call.has("--add");
    options.followsProject = call.has("--by-name");
    if (call.has("--stats"))
        options.hasWholeStats =
            call.choice<bool>("--stats", {{"whole", true}, {"modifiers", false}});
    options.weaponSkill = call.text("--weapon-skill");
    return options;
}

void keepChosenSheets(const Call &call, std::vector<Worksheet> &sheets)
{
    const QStringList wanted = call.text("--sheet").split('\n', Qt::SkipEmptyParts);
    QStringList names;
    std::ranges::transform(sheets, std::back_inserter(names), &Worksheet::name);
    for (const QString &name : wanted) {
        if (std::ranges::count(names, nameKey(name), nameKey) == 0)
            fail("There is no sheet '" + name + "'. The sheets are: " + names.join(", "));
    }
    std::erase_if(sheets, [&](const Worksheet &sheet) {
        return !wanted.isEmpty() && std::ranges::count(wanted, nameKey(sheet.name), nameKey) == 0;
    });
    for (Worksheet &sheet : sheets)
        sheet.isHidden &= wanted.isEmpty();
}

/// A slip in --column would otherwise leave the guess in force, without a word.
void requireColumnsUsed(Call &call, const TableImport &import)
{
    for (const auto &[header, word] : pairsIn(call, "--column")) {
        QStringList headers;
        QStringList meanings;
        bool isUsed = false;
        for (const TableImport::Sheet &sheet : import.sheets()) {
            if (!sheet.kind || !sheet.table)
                continue;
            headers << sheet.table->headers();
            if (std::ranges::count(sheet.table->headers(), squashedKey(header), squashedKey) == 0)
                continue;
            const ColumnMeanings known(call.content(), *sheet.kind);
            isUsed |= known.named(word).has_value();
            for (const ColumnMeanings::Choice &choice : known.choices())
                meanings << (choice.meaning.isEmpty() ? ColumnMeanings::none : choice.meaning);
        }
        headers.removeDuplicates();
        meanings.removeDuplicates();
        if (!isUsed && !headers.isEmpty())
            fail(meanings.isEmpty() ? "--column: there is no column '" + header
                                          + "'. The columns found are: " + someNames(headers, 40)
                                    : "--column: '" + word
                                          + "' is no meaning. Choose from: " + meanings.join(", "));
    }
}

/// The options that answer what the import has asked.
QString hintsFor(const ImportQuestions &questions, const ImportOptions &options)
{
    QStringList hints;
    if (questions.lacksSt && !options.st)
        hints << "--st V";
    if (questions.lacksMax && !options.max)
        hints << "--max V";
    if (questions.words.size() > options.words.size())
        hints << "--word WORD=V";
    if (questions.statsLookWhole && !options.hasWholeStats)
        hints << "--stats whole";
    if (questions.needsName && options.templateName.isEmpty())
        hints << "--name NAME";
    return " (see " + (hints.isEmpty() ? "--column and --skip" : hints.join(", ")) + ')';
}

Status importTable(Call &call, const std::string &key, std::optional<RecordKind> kind)
{
    const QString path = call.text("FILE");
    TableImport::File file = TableImport::read(path, call.text("--encoding"));
    ImportOptions options = importOptions(call, kind);
    options.takesEveryKind = key == "records";
    keepChosenSheets(call, file.sheets);
    for (const QString &line : call.text("--skip").split('\n', Qt::SkipEmptyParts)) {
        const QString sheet =
            line.contains(':') ? line.section(':', 0, -2) : file.sheets.front().name;
        options.linesPassedOver[sheet] << static_cast<int>(
            parseUnsigned(line.section(':', -1).toStdString(), "--skip", 1, HeadedTable::mostRows));
    }
    TableImport import(call.content(), file.sheets, options);
    if (call.has("--join-twins") && !import.questions().twins.isEmpty()) {
        for (const auto &[twin, skill] : import.questions().twins) {
            options.joins[nameKey(twin)] = skill;
            Call::say(("Joined '" + twin + "' to '" + skill + "'.").toStdString());
        }
        import = TableImport(call.content(), file.sheets, options);
    }
    requireColumnsUsed(call, import);
    if (const bool hasTable = !import.sheets().empty() && import.sheets().front().table;
        !import.fault().isEmpty())
        fail(path + ": " + import.fault()
             + (hasTable ? hintsFor(import.questions(), options) : QString()));

    const ImportedTable &table = import.result();
    Json ids = Json::array();
    for (const RecordKey &record : table.records)
        ids.push_back(options.takesEveryKind
                          ? Json{{"kind", nounFor(record.kind)}, {"id", record.id}}
                          : Json(record.id));
    if (!call.has("--dry-run"))
        call.folder().save(table.content);
    if (file.isInUsualCodePage)
        Call::say(TableImport::encodingNotice().toStdString());
    Call::say(table.report.join('\n').toStdString());
    if (import.questions().isAboveDie && options.fromDie == 0)
        Call::say("If the table is for another die, --from-die 100 converts it.");
    return call.answer({{key, ids}}, call.has("--dry-run")
                                         ? printed(previewOf(table.content, table.records))
                                         : "");
}

Status write(Call &call, const std::string &text)
{
    Output::write(call.text("FILE"), text);
    return call.answer({{"file", call.text("FILE").toStdString()}}, "");
}

Status exportTable(Call &call, RecordKind kind)
{
    const bool isWorkbook = call.text("FILE").endsWith(".xlsx", Qt::CaseInsensitive);
    return write(call, isWorkbook ? exportWorkbook(call.content(), std::array{kind})
                                  : exportCsv(call.content(), kind));
}

Status exportRules(Call &call)
{
    const bool isPython = call.text("FILE").endsWith(".py", Qt::CaseInsensitive);
    return write(call,
                 exportForGame(call.content(), isPython ? GameFormat::Python : GameFormat::Json));
}

Argument repeated(Argument argument)
{
    argument.repeats = true;
    return argument;
}

} // namespace

Commands exchangeCommands()
{
    const Argument output{"FILE",
                          "The file to write: a workbook if it ends in .xlsx, and else CSV"};
    const Argument kind{"--kind", "class, subclass, race or base", "KIND"};
    const Argument weaponSkill{"--weapon-skill", "For weapons whose rows name none", "NAME"};
    const std::vector<Argument> ofTrees{
        {"--name", "The template, for a table that does not name it", "NAME"},
        {"--st", "The St of each skill whose row gives none", "V"},
        {"--max", "Likewise its Max", "V"},
        {"--go-on", "The GoOn of each parent that has none, as a percent of its Max", "PERCENT"},
        repeated({"--word", "The number that a word such as Master stands for", "WORD=V"}),
        {"--from-die", "Convert the values from this die to the project's", "N"},
        {"--add", "Keep a template's skills that the table does not list"},
        {"--by-name", "A name that the project has as another kind of template means that one"},
        {"--stats", "Whether they are whole values or modifiers: whole or modifiers", "SORT"}};
    const auto importing = [](std::vector<Argument> own, const std::vector<Argument> &more = {}) {
        own.insert(
            own.begin(),
            {"FILE", "A workbook (.xlsx or .ods), CSV, or cells as a spreadsheet copies them"});
        appendAll(own, more);
        appendAll(
            own, std::vector<Argument>{
                     repeated({"--column", "What a column means, or none; it is remembered",
                               "HEADER=MEANING"}),
                     repeated({"--sheet", "Take only this sheet of a workbook", "NAME"}),
                     repeated({"--join", "Take one skill's name for another's", "NAME=SKILL"}),
                     repeated({"--skip", "Pass over this line, of that sheet or else the first",
                               "[SHEET:]LINE"}),
                     {"--join-twins", "Join every pair of names that seem to be one skill"},
                     {"--encoding",
                      "Of a file that is not Unicode, such as windows-1251 (windows-1252)", "NAME"},
                     {"--dry-run", "Show the result, and store nothing"}});
        return own;
    };
    return {{"import", "templates", "Read templates from a list, a matrix or a sheet for each",
             importing({kind}, ofTrees),
             [](Call &call) { return importTable(call, "templates", templateKind(call)); }},
            {"import", "skills", "Read skills from a table", importing({}),
             [](Call &call) { return importTable(call, "skills", RecordKind::Skill); }},
            {"import", "items", "Read items from a table", importing({weaponSkill}),
             [](Call &call) { return importTable(call, "items", RecordKind::Item); }},
            {"import", "workbook",
             "Read each sheet as the templates, skills or items that it holds",
             importing({weaponSkill}, ofTrees),
             [](Call &call) { return importTable(call, "records", std::nullopt); }},
            {"export",
             "templates",
             "Write the classes, or another kind, as a table",
             {output, kind},
             [](Call &call) {
                 return exportTable(call, templateKind(call).value_or(RecordKind::Class));
             }},
            {"export",
             "skills",
             "Write the skills as a table",
             {output},
             [](Call &call) { return exportTable(call, RecordKind::Skill); }},
            {"export",
             "items",
             "Write the items as a table",
             {output},
             [](Call &call) { return exportTable(call, RecordKind::Item); }},
            {"export",
             "workbook",
             "Write all templates, skills and items as one workbook",
             {{"FILE", "The .xlsx file to write"}},
             [](Call &call) {
                 return write(call, exportWorkbook(call.content(), TableImport::kinds));
             }},
            {"export",
             "rules",
             "Write the rules, skills, items and templates for the game to load",
             {{"FILE", "A Python module if it ends in .py, and else JSON"}},
             exportRules}};
}

} // namespace skillwright::cli
