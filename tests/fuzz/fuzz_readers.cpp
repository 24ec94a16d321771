#include "engine/formulas/dice_sum.h"
#include "engine/game/mapped_object.h"
#include "models/game/game_source.h"
#include "models/game/mapping_proposal.h"
#include "models/importing/table_import.h"
#include "models/proposals/proposal.h"
#include "models/python/pickle.h"
#include "models/python/python_text.h"
#include "models/reports/log_answer.h"
#include "models/storage/character_store.h"
#include "models/storage/project_folder.h"
#include "models/storage/text_file.h"
#include "models/strings.h"
#include "models/workbooks/workbook_reader.h"
#include "tests/fuzz/readers.h"

#include <nlohmann/json.hpp>

using namespace skillwright;

namespace {

/// What was read goes on through the mapping, as it would in an import.
void map(const GameObjects &objects)
{
    ProjectInfo project;
    project.rules.stats = {{"str", 10}};
    const GameMapping mapping = MappingProposal::propose(objects, project);
    for (const GameObject &object : objects)
        object.mapped(mapping, project.rules.stats).word(RecordKind::Class);
}

void readPython(const std::string &bytes)
{
    if (bytes.starts_with('{'))
        parsePythonText(bytes);
    map(GameSource::readText(TextFile::decode(bytes).text));
}

void readPickle(const std::string &bytes)
{
    map({{.attributes = {{.key = "skills", .value = parsePickle(bytes)}}}});
}

void readTable(const std::string &bytes)
{
    const std::vector<Worksheet> sheets =
        WorkbookReader::recognises(bytes) ? WorkbookReader::read(bytes)
                                          : std::vector(1, Worksheet{TextFile::decode(bytes).text});
    TableImport({}, sheets,
                {.templateName = "Scout", .takesEveryKind = true, .st = Hundredths::fromWhole(1)})
        .result();
}

void readDice(const std::string &bytes)
{
    const DiceSum sum = DiceSum::parse(bytes);
    if (sum.least() > sum.most() || sum.times(3).most() != 3 * sum.most())
        std::abort();
}

/// The first byte chooses the scenario and how the log is to be read.
void readLog(const std::string &bytes)
{
    static const std::vector<Encounter> encounters = [] {
        std::vector<Encounter> all;
        for (const auto &[example, scenario] : {std::pair("desert", "arena_duel"),
                                                {"desert", "first_lesson"},
                                                {"guilds", "guild_trial"},
                                                {"steam", "sword_and_axe"}}) {
            const QString folder = fuzzing::folderOfExample(example);
            CharacterStore store(folder);
            all.push_back(
                makeEncounter(ProjectFolder(folder).content(), scenario,
                              [&](const std::string &name) { return store.load(qs(name)); }));
        }
        return all;
    }();
    if (bytes.empty())
        return;
    const auto choice = static_cast<unsigned char>(bytes[0]);
    const LogAnswer answer =
        LogAnswer::of(TextFile::decode(bytes.substr(1)).text, encounters[choice % 4],
                      {.viewer = choice / 4 % 2,
                       .isMidFight = choice / 8 % 2 == 1,
                       .hasCommands = choice / 16 % 2 == 1});
    answer.cautions();
    if (answer.explanation)
        answer.json();
}

void readProposal(const std::string &bytes)
{
    static const Content content = ProjectFolder(fuzzing::folderOfExample("desert")).content();
    Proposal::fromText(bytes).appliedTo(content);
}

[[maybe_unused]] const bool areAdded =
    fuzzing::addReader("python", {readPython}) && fuzzing::addReader("pickle", {readPickle})
    && fuzzing::addReader("table", {readTable}) && fuzzing::addReader("dice", {readDice})
    && fuzzing::addReader("log", {readLog}) && fuzzing::addReader("proposal", {readProposal, true});

} // namespace
