#include "engine/characters/new_character.h"
#include "engine/core/text.h"
#include "engine/skills/merge.h"
#include "models/editing/roster.h"
#include "models/items/roster_model.h"
#include "models/storage/character_tables.h"
#include "models/strings.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include "models/requests/request_desk.h"
#include "widgets/requests/requests_page.h"
#include <QTreeView>
#include <sys/resource.h>

using namespace skillwright;

namespace {

constexpr int characterCount = 50'000;
constexpr int skillCount = 100;

void fill(const QString &path)
{
    ProjectFolder::create(path, "Large", Rules().die);
    Content content = ProjectFolder(path).content();
    Template everything{.id = "all", .name = "All"};
    for (int number = 0; number < skillCount; ++number) {
        content.skills.put({.id = format("skill_{}", number), .name = format("Skill {}", number)});
        everything.skills.append({.skill = format("skill_{}", number),
                                  .depth = number % 2,
                                  .values = {Hundredths::fromWhole(4), Hundredths::fromWhole(18),
                                             Hundredths::fromWhole(12)}});
    }
    content.classes.put(everything);
    ProjectFolder(path).save(content);

    Character character = makeCharacter(content, {"all"}, {});
    CharacterStore store(path);
    store.add({.name = "First"}); // makes the file
    store.database().write([&](sql::Database &database) {
        for (int number = 1; number < characterCount; ++number) {
            character.id = format("00000000-0000-4000-8000-{}", 100'000'000'000 + number);
            character.name = format("Player {}", number * 7919 % characterCount);
            for (int row = 0; row < skillCount; ++row)
                character.skills[row].curr =
                    Hundredths::fromRaw(400 + (number * 31 + row * 577) % 1400);
            tables::writeCharacter(database, character);
        }
    });
}

const QString &largeProject()
{
    static const QTemporaryDir folder;
    static const QString path = (fill(folder.path()), folder.path());
    return path;
}

void reportMemory(benchmark::State &state)
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

/// The least that opening could cost: SQLite stepping through the names.
void rosterBareScan(benchmark::State &state)
{
    sql::Database database(largeProject() + "/characters.db");
    while (state.KeepRunning()) {
        for (sql::Statement query(database, "SELECT id, name FROM characters"); query.step();)
            benchmark::DoNotOptimize(query.text(1));
    }
}

void rosterOpen(benchmark::State &state)
{
    const QString &path = largeProject();
    while (state.KeepRunning()) {
        Project project(path);
        benchmark::DoNotOptimize(RosterModel(project).rowCount());
    }
    reportMemory(state);
}

void rosterSearch(benchmark::State &state, const char *text)
{
    Project project(largeProject());
    RosterModel model(project);
    while (state.KeepRunning())
        model.search(text);
    state.counters["found"] = model.rowCount();
}

void rosterSave(benchmark::State &state)
{
    Project project(largeProject());
    const RosterModel model(project);
    CharacterDraft &draft = project.roster().open(model.at(characterCount / 2).id);
    while (state.KeepRunning()) {
        draft.edit({}, [](Character &character) {
            character.skills[0].curr = character.skills[0].curr + Hundredths::fromRaw(1);
        });
        project.roster().save(draft, {"benchmark"});
    }
    reportMemory(state);
}

/// Until the page has painted them.
void requestsOpen(benchmark::State &state)
{
    Project project(largeProject());
    CharacterStore store(largeProject());
    const auto desk = RequestDesk::of(project.content(), store, {});
    store.atomically([&] {
        for (int number = countOf(desk->list()); number < 5000; ++number)
            desk->open({.id = project.roster().characters()[number].id},
                       "I never throw; may I have Parry instead?");
    });
    while (state.KeepRunning()) {
        RequestsPage page(project, {});
        page.show();
        while (std::ranges::none_of(page.findChildren<QTreeView *>(), [](const QTreeView *view) {
            return view->model()->rowCount() == 5000;
        }))
            QCoreApplication::processEvents();
        benchmark::DoNotOptimize(page.grab());
    }
}

} // namespace

BENCHMARK(rosterBareScan)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(rosterOpen)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(rosterSearch, name, "player 12")->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(rosterSearch, rank, "Skill 7 at Master")
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(rosterSearch, everyone, "Skill 7, All")
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK(rosterSave)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(requestsOpen)->Unit(benchmark::kMillisecond)->UseRealTime();
