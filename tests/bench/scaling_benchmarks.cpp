#include "engine/batches/batch.h"
#include "engine/characters/drift.h"
#include "engine/characters/new_character.h"
#include "engine/checks/checks.h"
#include "engine/core/text.h"
#include "engine/design/switching.h"
#include "engine/narration/narration.h"
#include "engine/skills/merge.h"
#include "engine/skills/unsent.h"
#include "models/exchange/table_export.h"
#include "models/game/game_export.h"
#include "models/game/game_patch.h"
#include "models/importing/table_import.h"
#include "models/replays/replay_file.h"
#include "models/storage/character_store.h"
#include "models/storage/files.h"
#include "models/storage/project_folder.h"
#include "models/strings.h"
#include "tests/bench/measuring.h"
#include "tests/support/importing.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <fstream>
#include <malloc.h>

using namespace skillwright;

/// What ten times the size costs. The larger size is the input's limit, or far above real use.
namespace {

/// Each class has so many rows, in branches of five, from a catalogue of so many skills.
Content gameOf(int classes, int rows, int skills)
{
    Content content;
    content.project.name = "Made up";
    for (int skill = 0; skill < skills; ++skill)
        content.skills.put({.id = format("skill_{}", skill), .name = format("Skill {}", skill)});
    for (int number = 0; number < classes; ++number) {
        Template source{.id = format("class_{}", number), .name = format("Class {}", number)};
        for (int row = 0; row < rows; ++row)
            source.skills.append({.skill = format("skill_{}", (number * 7 + row) % skills),
                                  .depth = std::min(row % 5, 1),
                                  .values = {Hundredths::fromWhole(4), Hundredths::fromWhole(18),
                                             Hundredths::fromWhole(12)}});
        content.classes.put(std::move(source));
    }
    return content;
}

Work opening(const Content &content, const QString &folder)
{
    ProjectFolder::create(folder, "Made up", Rules().die);
    ProjectFolder(folder).save(content);
    return [folder] { checkProject(ProjectFolder(folder).content()); };
}

/// Two who cannot hurt each other, so that it lasts all its rounds.
Encounter standOff(int fighters, int rounds)
{
    Content content;
    const Side side{.fighters = std::vector<Fighter>(fighters / 2, Fighter{.name = "Post"})};
    content.scenarios.put(
        {.id = "long", .name = "Long", .maxRounds = rounds, .sides = {side, side}});
    return makeEncounter(content, "long", {});
}

/// By the allocator's own count, since 20 fighters fit in what the process holds already.
void crowdHeap(benchmark::State &state)
{
    const auto bytesFor = [](int fighters) {
        const auto inUse = [] {
            return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
        };
        const Encounter encounter = standOff(fighters, 100);
        const double before = inUse();
        double most = before;
        runBatch(encounter, {1, 50, 1}, Progress([&](double) { most = std::max(most, inUse()); }));
        return most - before;
    };
    while (state.KeepRunning())
        state.counters = {{"200_to_20_fighters", bytesFor(200) / bytesFor(20)}};
}

BENCHMARK(crowdHeap)->Iterations(1)->Unit(benchmark::kSecond);

const std::vector<std::tuple<const char *, int, Prepare>> inputs{
    {"open_templates", 2000,
     [](int size, const QString &folder) { return opening(gameOf(size, 50, 200), folder); }},
    {"open_skills", limits::entries,
     [](int size, const QString &folder) { return opening(gameOf(1, 50, size), folder); }},
    {"open_one_tree", limits::treeRows,
     [](int size, const QString &folder) { return opening(gameOf(1, size, size), folder); }},
    {"merge_one_tree", limits::treeRows,
     [](int size, const QString &) -> Work {
         return [content = gameOf(1, size, size)] { makeCharacter(content, {"class_0"}, "Ira"); };
     }},
    {"store_one_character", limits::treeRows,
     [](int size, const QString &folder) -> Work {
         CharacterStore(folder).add(makeCharacter(gameOf(1, size, size), {"class_0"}, "Ira"));
         return [folder] {
             CharacterStore(folder).update("Ira", [](Character &ira) {
                 for (int row = 0; row < ira.skills.size(); ++row)
                     ira.skills[row].values.max =
                         ira.skills[row].values.max + Hundredths::fromRaw(1);
             });
         };
     }},
    {"import_skills", 5000,
     [](int size, const QString &) -> Work {
         QString text = "name,description\n";
         for (int number = 0; number < size; ++number)
             text += QString("Skill %1,Does thing %1\n").arg(number);
         return [text] { testing::importText({}, text, {RecordKind::Skill}); };
     }},
    {"patch_new_skill", 2000,
     [](int size, const QString &folder) -> Work {
         const Content content = gameOf(1, 50, 51);
         Character character = makeCharacter(content, {"class_0"}, {});
         character.game = withValuesOf(character, {});
         for (const SkillRow &row : character.skills)
             character.game->rows[row.skill].name = row.skill;
         character.skills.append({.skill = "new"});
         std::vector<Character> everyone(size, character);
         for (int number = 0; number < size; ++number)
             everyone[number].name = everyone[number].game->name = format("Ira {}", number);
         CharacterStore(folder).commit({}, everyone, {});
         return [content, folder] {
             CharacterStore store(folder);
             GamePatch(content, store, GamePatch::unsentIn(store)).recordAsSent(store);
         };
     }},
    {"import_table_lines", 100'000,
     [](int size, const QString &) -> Work {
         return [text = qs(exportCsv(gameOf(size / 50, 50, 200), RecordKind::Class))] {
             testing::importText({}, text, {});
         };
     }},
    {"export_templates", 2000,
     [](int size, const QString &) -> Work {
         return [content = gameOf(size, 50, 200)] { exportForGame(content, GameFormat::Python); };
     }},
    {"replay_events", 50'000,
     [](int size, const QString &folder) -> Work {
         return [encounter = standOff(2, size / 2), file = folder + "/long.swreplay"] {
             ReplayFile::write(file, logFight(encounter, {1}), "Made up");
             transcript(ReplayFile::read(file).fight, {});
         };
     }},
    {"batch_fighters", limits::fighters, [](int size, const QString &) -> Work {
         return [encounter = standOff(size, 100)] { runBatch(encounter, {1, 500, 1}); };
     }}};

const bool areRegistered = [] {
    for (const auto &[name, size, prepare] : inputs)
        addTenTimes(name, size, prepare);
    return true;
}();

} // namespace
