#include "engine/core/text.h"
#include "models/link/game_sync.h"
#include "models/link/publication.h"
#include "models/storage/project_folder.h"
#include "tests/bench/measuring.h"
#include "tests/support/running_game.h"

#include "engine/game/patch_writer.h"
#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

using namespace skillwright;

namespace {

Content withAHundredSkills(Content content)
{
    Template everything{.id = "all", .name = "All"};
    for (int number = 0; number < 100; ++number) {
        content.skills.put({.id = format("skill_{}", number), .name = format("Skill {}", number)});
        everything.skills.append({.skill = format("skill_{}", number),
                                  .depth = number % 2,
                                  .values = {Hundredths::fromWhole(4), Hundredths::fromWhole(18),
                                             Hundredths::fromWhole(12)}});
    }
    content.classes.put(everything);
    return content;
}

/// The baseline is to fetch everyone and do nothing with them.
void linkToThreeThousand(benchmark::State &state)
{
    testing::RunningGame game;
    const QTemporaryDir folder;
    ProjectFolder::create(folder.path(), "Large", Rules().die);
    Content content = withAHundredSkills(ProjectFolder(folder.path()).content());
    CharacterStore store(folder.path());
    LinkClient client(game.login());
    Publication::of(content, client, store).publish(client, {});
    game.run(R"(
import time
from twisted.internet import task
from skillwright.evennia.threads import atomically
find('First').skills.make('all')
with atomically():
    ids = [make(f'Player {n}', skills=stored('First'), char_class='all').id for n in range(3000)]
beats = []
task.LoopingCall(lambda: beats.append(time.perf_counter())).start(0.002))");
    const auto longestHold = [&] {
        return game
            .valueOf("1000 * max(b - a for a, b in zip(beats, beats[1:])), beats.clear() or ''")
            .toDouble();
    };

    const Json ids =
        Json::parse(game.valueOf("[ids[n:n + 100] for n in range(0, 3000, 100)]").toStdString());
    GameSync sync(client, content, store, {});
    while (state.KeepRunning()) {
        const double bare = secondsFor([&] {
            for (const Json &page : ids)
                client.call("read",
                            {{"mapping", PatchWriter::mappingOf(content.project)}, {"ids", page}});
        });
        game.run("beats.clear()");
        const double first = secondsFor([&] { sync.catchUp(); });
        const double again = secondsFor([&] { sync.catchUp(); });
        const double reading = longestHold();
        std::vector<std::string> changed;
        for (int number = 0; number < 100; ++number)
            changed.push_back(store
                                  .update(QString("Player %1").arg(number),
                                          [](Character &each) {
                                              each.skills[0].values.max = Hundredths::fromWhole(19);
                                          })
                                  .after.id);
        const double one = secondsFor([&] { sync.send({changed.back()}); });
        const double hundred = secondsFor([&] { sync.send(changed); });
        state.counters = {{"first_s", first},
                          {"to_bare", first / bare},
                          {"again_s", again},
                          {"send_one_s", one},
                          {"send_hundred_s", hundred},
                          {"read_hold_ms", reading},
                          {"send_hold_ms", longestHold()}};
    }
}

void fromPython(benchmark::State &state)
{
    while (state.KeepRunning()) {
        qputenv("PYTHONPATH", BUILT_PACKAGE);
        const Json times = outputOf(GAME_PYTHON, {"-B", BENCH_FOLDER "/python_engine.py"});
        qunsetenv("PYTHONPATH");
        for (const auto &[name, time] : times.items())
            state.counters[name + "_us"] = time.get<double>();
    }
}

} // namespace

BENCHMARK(linkToThreeThousand)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(fromPython)->Iterations(1)->Unit(benchmark::kSecond);
