#include "widgets/balance/bench_dialogs.h"

#include "engine/skills/merge.h"
#include "models/fights/cast.h"
#include "models/strings.h"
#include "models/tables/table.h"
#include "widgets/balance/record_picker.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/parts.h"
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace skillwright {

namespace {

QLineEdit *addStages(FormDialog &dialog, const std::vector<int> &stages)
{
    QStringList numbers;
    for (const int stage : stages)
        numbers << QString::number(stage);
    QLineEdit *line = dialog.addLine(BenchDialogs::tr("Stages of &growth (%)"), numbers.join(", "));
    line->setToolTip(BenchDialogs::tr("How far each skill has come from its St to its Max: 0 is a "
                                      "new character, and 100 one who has nothing left to learn"));
    return line;
}

std::vector<int> stagesIn(const QLineEdit *line)
{
    static const QRegularExpression gap(R"([\s,;%]+)");
    std::vector<int> stages;
    for (const QString &word : line->text().split(gap, Qt::SkipEmptyParts))
        appendOnce(stages, static_cast<int>(parseUnsigned(word.toStdString(), "A stage", 0, 100)));
    std::ranges::sort(stages);
    requireSoundStages(stages);
    return stages;
}

TemplateCombo *addTemplateChoice(FormDialog &dialog, const QString &label, const Content &content,
                                 RecordKind kind, const std::string &chosen)
{
    auto *combo = new TemplateCombo(kind);
    combo->show(content, chosen, kind != RecordKind::Class);
    dialog.form()->addRow(labelFor(label, combo), combo);
    return combo;
}

void choose(QComboBox *combo, const std::string &id)
{
    combo->setCurrentIndex(std::max(combo->findData(qs(id)), 0));
}

/// Each of these adds the fields for one kind of goal, and returns what reads them.
using ReadGoal = std::function<void(Goal &)>;

ReadGoal addEvenFields(FormDialog &dialog, const Goal &goal, const Content &content)
{
    auto *classes = new RecordPicker(content, RecordKind::Class);
    classes->tick(goal.classes);
    dialog.form()->addRow(labelFor(BenchDialogs::tr("C&lasses"), classes), classes);
    return [classes, stages = addStages(dialog, goal.stages)](Goal &read) {
        read.classes = classes->ticked();
        read.stages = stagesIn(stages);
    };
}

ReadGoal addBeatsFields(FormDialog &dialog, const Goal &goal, const Content &content)
{
    const auto classAt = [&](size_t place) {
        return place < goal.classes.size() ? goal.classes[place] : std::string();
    };
    const TemplateCombo *winner = addTemplateChoice(dialog, BenchDialogs::tr("C&lass"), content,
                                                    RecordKind::Class, classAt(0));
    const TemplateCombo *loser = addTemplateChoice(dialog, BenchDialogs::tr("&Opponent"), content,
                                                   RecordKind::Class, classAt(1));
    return [=, stages = addStages(dialog, goal.stages)](Goal &read) {
        read.classes = {winner->chosen(), loser->chosen()};
        read.stages = stagesIn(stages);
    };
}

ReadGoal addBranchFields(FormDialog &dialog, const Goal &goal, const Content &content)
{
    TemplateCombo *owner =
        addTemplateChoice(dialog, BenchDialogs::tr("C&lass"), content, RecordKind::Class,
                          goal.classes.empty() ? "" : goal.classes.front());
    QComboBox *skill = dialog.addChoice(BenchDialogs::tr("&Branch"));
    const auto listBranches = [=, &content, wanted = goal.skill] {
        const Bench &bench = content.project.design.balance.bench;
        skill->clear();
        for (const SkillRow &row :
             mergeTemplates(content, {owner->chosen(), bench.subclassId, bench.raceId}).skills) {
            if (row.depth > 0)
                skill->addItem(qs(content.skills.nameOf(row.skill)), qs(row.skill));
        }
        choose(skill, wanted);
    };
    QObject::connect(owner, &QComboBox::activated, skill, listBranches);
    listBranches();
    auto *hours = new QSpinBox;
    hours->setRange(1, 24);
    hours->setValue(goal.hoursADay);
    dialog.form()->addRow(labelFor(BenchDialogs::tr("&Hours of play a day"), hours), hours);
    return [=](Goal &read) {
        read.classes = {owner->chosen()};
        read.skill = chosenId(skill);
        read.hoursADay = hours->value();
    };
}

ReadGoal addOddsFields(FormDialog &dialog, const Goal &goal, const Content &content, Roster &roster)
{
    QComboBox *scenario = dialog.addChoice(BenchDialogs::tr("&Scenario"));
    fillWithRecords(scenario, content, RecordKind::Scenario);
    choose(scenario, goal.scenario);
    QComboBox *winner = dialog.addChoice(BenchDialogs::tr("&Winner"));
    const auto listSides = [=, &dialog, &content, &roster, wanted = goal.winner] {
        winner->clear();
        dialog.showError({});
        try {
            const Encounter encounter = makeEncounter(content, chosenId(scenario),
                                                      Cast(roster, content, {chosenId(scenario)}));
            for (int side = 0; side < encounter.sideCount(); ++side)
                winner->addItem(qs(encounter.sideName(side)), qs(encounter.sideName(side)));
        } catch (const Error &error) {
            dialog.showError(scenario->count() == 0
                                 ? BenchDialogs::tr("The project has no scenario yet")
                                 : error.what());
        }
        choose(winner, wanted);
    };
    QObject::connect(scenario, &QComboBox::activated, winner, listSides);
    listSides();
    return [=](Goal &read) {
        read.scenario = chosenId(scenario);
        read.winner = chosenId(winner);
    };
}

} // namespace

void BenchDialogs::chooseClasses(QWidget *parent, BenchSession &session)
{
    const Content content = session.shown();
    Bench bench = benchOf(content);
    FormDialog dialog(tr("Classes and Gear"), tr("OK"), parent);
    const QLineEdit *stages = addStages(dialog, bench.stages);
    const TemplateCombo *subclass = addTemplateChoice(dialog, tr("&Subclass of all"), content,
                                                      RecordKind::Subclass, bench.subclassId);
    const TemplateCombo *race =
        addTemplateChoice(dialog, tr("&Race of all"), content, RecordKind::Race, bench.raceId);
    auto *classes = new RecordPicker(content, RecordKind::Class);
    classes->tick(bench.classes);
    auto *bearer = new QComboBox;
    fillWithRecords(bearer, content, RecordKind::Class, {{tr("Everyone"), {}}});
    auto *items = new RecordPicker(content, RecordKind::Item);
    items->setAccessibleName(tr("Items"));
    items->tick(bench.worn);
    const auto gearInHand = [&]() -> std::vector<std::string> & {
        return chosenId(bearer).empty() ? bench.worn : bench.gear[chosenId(bearer)];
    };
    QObject::connect(bearer, &QComboBox::activated, items, [&] { items->tick(gearInHand()); });
    QObject::connect(items, &RecordPicker::tickedChanged, items,
                     [&] { gearInHand() = items->ticked(); });
    dialog.addBody(box(
        QBoxLayout::LeftToRight,
        {box(QBoxLayout::TopToBottom, {labelFor(tr("C&lasses"), classes), classes}, classes),
         box(QBoxLayout::TopToBottom,
             {box(QBoxLayout::LeftToRight, {labelFor(tr("Gear &of"), bearer), bearer}, bearer),
              items,
              plainLabel(tr("A class that is given no weapon takes the one that promises it most."),
                         Tone::Muted)},
             items)}));
    dialog.resize(640, 520);
    dialog.run([&] {
        bench.classes = classes->ticked();
        if (countOf(bench.classes) < 2 || countOf(bench.classes) > Bench::mostClasses)
            fail(tr("Tick 2 to %1 classes").arg(Bench::mostClasses));
        bench.stages = stagesIn(stages);
        bench.subclassId = subclass->chosen();
        bench.raceId = race->chosen();
        const auto isGone = [&](const std::string &id) { return !content.items.contains(id); };
        std::erase_if(bench.worn, isGone);
        for (const std::string &id : bench.gear.keys()) {
            std::erase_if(bench.gear[id], isGone);
            if (bench.gear[id].empty() || !content.classes.contains(id))
                bench.gear.erase(id);
        }
        session.editBalance(tr("Choose Classes and Gear"),
                            [&](Balance &balance) { balance.bench = bench; });
    });
}

void BenchDialogs::editGoal(QWidget *parent, BenchSession &session, Goal goal, int position)
{
    const Content content = session.shown();
    const bool isNew = position >= countOf(session.balance().goals);
    FormDialog dialog(tr("Goal"), isNew ? tr("Add the Goal") : tr("OK"), parent);
    const ReadGoal read = goal.kind == Goal::Kind::Even    ? addEvenFields(dialog, goal, content)
                          : goal.kind == Goal::Kind::Beats ? addBeatsFields(dialog, goal, content)
                          : goal.kind == Goal::Kind::Branches
                              ? addBranchFields(dialog, goal, content)
                              : addOddsFields(dialog, goal, content, session.project().roster());
    const bool isDays = goal.kind == Goal::Kind::Branches;
    const auto addEnd = [&](const QString &label, Hundredths value) {
        auto *spin = new QDoubleSpinBox;
        spin->setRange(0, isDays ? 10'000 : 100);
        spin->setDecimals(value.raw() % 10 == 0 ? 1 : 2);
        spin->setSuffix(isDays ? tr(" days") : tr("% of fights"));
        spin->setValue(value.toDouble());
        dialog.form()->addRow(labelFor(label, spin), spin);
        return spin;
    };
    const QDoubleSpinBox *least =
        addEnd(isDays ? tr("After at l&east") : tr("Wins at l&east"), goal.least);
    const QDoubleSpinBox *most = addEnd(tr("And at &most"), goal.most);
    dialog.run([&] {
        read(goal);
        goal.least = Hundredths::fromDouble(least->value());
        goal.most = Hundredths::fromDouble(most->value());
        requireSound(goal, content);
        session.putGoal(goal, position);
    });
}

void BenchDialogs::limitValues(QWidget *parent, BenchValuesModel &model,
                               const QModelIndexList &cells)
{
    const ValueLimit *old = model.limitAt(cells.value(0));
    FormDialog dialog(tr("Limit for Tuning"), tr("Limit"), parent);
    dialog.form()->addRow(plainLabel(cells.size() == 1 ? model.describe(cells.front())
                                                       : tr("%1 values").arg(cells.size())));
    const auto addEnd = [&](const QString &label, FieldValue value) {
        QLineEdit *line = dialog.addLine(label, qs(showValue(Field::Max, value, "")));
        line->setPlaceholderText(tr("The usual reach"));
        return line;
    };
    const QLineEdit *least = addEnd(tr("No &lower than"), old ? old->least : std::nullopt);
    const QLineEdit *most = addEnd(tr("No &higher than"), old ? old->most : std::nullopt);
    dialog.run([&] {
        const auto endIn = [](const QLineEdit *line) {
            return line->text().trimmed().isEmpty() ? FieldValue()
                                                    : Table::parseNumber(line->text());
        };
        const ValueLimit limit{{}, endIn(least), endIn(most)};
        if (limit.least && limit.most && limit.least > limit.most)
            fail(tr("The lower end is above the higher"));
        model.setLimits(cells, limit.isLock() ? std::nullopt : std::optional(limit));
    });
}

bool BenchDialogs::askName(QWidget *parent, const QString &title, const QString &verb,
                           const QString &name, const std::function<void(const QString &)> &take)
{
    FormDialog dialog(title, verb, parent);
    QLineEdit *line = dialog.addLine(tr("&Name of the proposal"), name);
    line->selectAll();
    return dialog.run([&] { take(line->text()); });
}

} // namespace skillwright
