#include "app/editor/main_window.h"
#include "engine/combat/rolls.h"
#include "engine/core/text.h"
#include "engine/design/matrix.h"
#include "engine/design/review.h"
#include "engine/design/ripple.h"
#include "models/storage/files.h"
#include "widgets/shell/page_tabs.h"
#include "widgets/shell/pages.h"
#include "widgets/shell/workspace.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>
#include <QThreadPool>

#include <benchmark/benchmark.h>

using namespace skillwright;

namespace {

Template madeUpTemplate(const std::string &id, int rows, int skills, std::uint64_t seed)
{
    const KeyedDice dice(seed, 0);
    int rolls = 0;
    const auto roll = [&](int sides) { return dice.roll({{0, rolls++}}, sides); };
    Template source{.id = id, .name = id};
    while (source.skills.size() < rows) {
        const int deepest = source.skills.empty()
                                ? 0
                                : std::min(source.skills[source.skills.size() - 1].depth + 1, 3);
        const int max = 10 + roll(8);
        const SkillRow row{.skill = format("skill_{}", roll(skills)),
                           .depth = roll(deepest + 1) - 1,
                           .values = {Hundredths::fromWhole(roll(5)), Hundredths::fromWhole(max),
                                      Hundredths::fromWhole(max - roll(4))}};
        if (!source.skills.find(row.skill))
            source.skills.append(row);
    }
    return source;
}

/// At scale 1: 15 classes of 100 rows, 45 subclasses of 20, 7 races of 5, and 200 skills.
Content madeUpGame(int scale)
{
    Content content;
    content.project.name = "Made up";
    const int skills = 200 * scale;
    for (int skill = 1; skill <= skills; ++skill)
        content.skills.put({.id = format("skill_{}", skill), .name = format("Skill {}", skill)});
    std::uint64_t seed = 0;
    for (const auto &[kind, count, rows] : {std::tuple(RecordKind::Class, 15, 100),
                                            {RecordKind::Subclass, 45, 20},
                                            {RecordKind::Race, 7, 5}}) {
        for (int number = 1; number <= count * scale; ++number)
            content.templates(kind).put(
                madeUpTemplate(format("{}_{}", nounFor(kind), number), rows, skills, seed++));
    }
    return content;
}

double millisecondsFor(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void designQuestions(benchmark::State &state)
{
    const Content content = madeUpGame(static_cast<int>(state.range(0)));
    Content edited = content;
    edited.project.rules.ranks.back().percent = Hundredths::fromWhole(95);
    while (state.KeepRunning()) {
        state.counters = {{"review_ms", millisecondsFor([&] { reviewDesign(content); })},
                          {"matrix_ms", millisecondsFor([&] { combineAll(content, {}); })},
                          {"ripple_ms", millisecondsFor([&] { ripplesBetween(content, edited); })}};
    }
}

/// From the key going down until the window, with its preview, has been painted again.
std::vector<double> timeKeystrokes()
{
    std::vector<double> times;
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_1);
    for (int key = 0; key < 60; ++key) {
        QTest::qWait(60);
        times.push_back(millisecondsFor([&] {
            QTest::keyClick(QApplication::focusWidget(),
                            key % 2 == 0 ? Qt::Key_9 : Qt::Key_Backspace);
            QApplication::processEvents();
        }));
    }
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
    std::ranges::sort(times);
    return times;
}

/// The real window, off screen, on a project of ten times the real size.
void hugeProject(benchmark::State &state)
{
    const QTemporaryDir home;
    const QString path = home.filePath("game");
    ProjectFolder::create(path, "Made up", Rules().die);
    Content content = madeUpGame(10);
    if (const bool hasBases = state.range(0) != 0; hasBases) {
        content.bases.put(madeUpTemplate("base", 20, 2000, 9999));
        for (const RecordKind kind : {RecordKind::Class, RecordKind::Subclass}) {
            for (const std::string &id : content.idsOf(kind))
                content.templates(kind).update(
                    id, [](Template &source) { source.includes = {"base"}; });
        }
    }
    ProjectFolder(path).save(content);
    while (state.KeepRunning()) {
        MainWindow window;
        window.show();
        window.activateWindow();
        QApplication::processEvents();
        const double opening = millisecondsFor([&] {
            window.openProject(path);
            QApplication::processEvents();
        });
        PageTabs &tabs = window.workspace()->tabs();
        tabs.restoreState({{"subclass", "subclass_1"}, {"race", "race_1"}});
        // The review takes seconds at this size, and runs on behind the typing.
        tabs.open(reviewPage);
        tabs.open({RecordKind::Class, "class_1"}, {.row = 0, .field = Field::Max});
        const std::vector<double> times = timeKeystrokes();
        state.counters = {{"open_ms", opening},
                          {"keystroke_median_ms", times[times.size() / 2]},
                          {"keystroke_worst_ms", times.back()}};
    }
    QThreadPool::globalInstance()->waitForDone();
}

} // namespace

BENCHMARK(designQuestions)->Arg(1)->Arg(10)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(hugeProject)->ArgName("bases")->Arg(0)->Arg(1)->Iterations(1)->Unit(benchmark::kSecond);
