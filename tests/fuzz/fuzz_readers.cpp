#include "engine/formulas/dice_sum.h"
#include "engine/game/mapped_object.h"
#include "models/game/game_source.h"
#include "models/game/mapping_proposal.h"
#include "models/importing/table_import.h"
#include "models/python/pickle.h"
#include "models/python/python_text.h"
#include "models/storage/text_file.h"

#include "models/workbooks/workbook_reader.h"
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
    const std::vector<Worksheet> sheets =
        WorkbookReader::recognises(bytes) ? WorkbookReader::read(bytes)
                                          : std::vector<Worksheet>{{TextFile::decode(bytes).text}};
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
