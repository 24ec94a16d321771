#include "engine/formulas/dice_sum.h"
#include "engine/game/mapped_object.h"
#include "models/exchange/catalogue_table.h"
#include "models/exchange/table_import.h"
#include "models/exchange/text_file.h"
#include "models/game/game_source.h"
#include "models/game/mapping_proposal.h"
#include "models/python/pickle.h"
#include "models/python/python_text.h"

#include <map>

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
    // Made once, since reading their schemas takes far longer than reading a table.
    static const CatalogueTable items({}, RecordKind::Item);
    static const CatalogueTable skills({}, RecordKind::Skill);
    const QString text = TextFile::decode(bytes).text;
    if (text.startsWith("item"))
        items.read(text);
    else if (text.startsWith("name"))
        skills.read(text);
    else
        TableImport::fromText({}, text, {.templateName = "Scout"});
}

void readDice(const std::string &bytes)
{
    const DiceSum sum = DiceSum::parse(bytes);
    if (sum.least() > sum.most() || sum.times(3).most() != 3 * sum.most())
        std::abort();
}

} // namespace

/// Any input may be refused with an Error. Another exception, a crash or a hang is a finding.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, size_t size)
{
    static const auto read = std::map<QString, void (*)(const std::string &)>{
        {"python", readPython},
        {"pickle", readPickle},
        {"table", readTable},
        {"dice", readDice}}.at(qEnvironmentVariable("READER"));
    try {
        read(std::string(data, data + size));
    } catch (const Error &) {
        return 0;
    }
    return 0;
}
