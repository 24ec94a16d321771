#include "widgets/debugger/check_dialog.h"

#include "engine/narration/narration.h"
#include "models/fights/scenario_edits.h"
#include "models/strings.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/parts.h"
#include "widgets/debugger/condition_form.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <functional>
#include <tuple>

namespace skillwright {

namespace {

/// Gives the check as the dialog has it, but for its label.
using Shaping = std::function<AnyCheck()>;

QDoubleSpinBox *percentBox(const QString &name, Hundredths value)
{
    auto *spin = new QDoubleSpinBox;
    spin->setAccessibleName(name);
    spin->setRange(0, 100);
    spin->setSuffix("%");
    spin->setValue(value.toDouble());
    return spin;
}

/// For a check on one fight, or on many; the user may turn the first into the second.
Shaping addCondition(FormDialog &dialog, const std::shared_ptr<const Encounter> &encounter,
                     const ExpectedEvent &start, const std::optional<KeptFight> &fight)
{
    auto *form = new ConditionForm(dialog, encounter, start.condition);
    form->setParent(&dialog);
    QComboBox *scope = dialog.addChoice(CheckDialog::tr("E&xpect it"));
    if (fight)
        scope->addItem(
            CheckDialog::tr("In this fight (%1)").arg(qs(describeScript(fight->script))));
    for (int occurs = 0; const QString &words :
                         {CheckDialog::tr("In some fights"), CheckDialog::tr("In every fight"),
                          CheckDialog::tr("In no fight"), CheckDialog::tr("In a share of fights")})
        scope->addItem(words, occurs++);
    scope->setCurrentIndex(fight ? 0 : static_cast<int>(start.occurs));

    auto *fights = new QSpinBox;
    fights->setRange(1, limits::number);
    fights->setGroupSeparatorShown(true);
    fights->setValue(start.fights);
    dialog.form()->addRow(labelFor(CheckDialog::tr("Fights &to try"), fights),
                          box(QBoxLayout::LeftToRight, {fights}));
    QDoubleSpinBox *least =
        percentBox(CheckDialog::tr("At least so many percent"), start.leastPercent);
    QDoubleSpinBox *most =
        percentBox(CheckDialog::tr("At most so many percent"), start.mostPercent);
    dialog.form()->addRow(
        CheckDialog::tr("Share, from"),
        box(QBoxLayout::LeftToRight, {least, new QLabel(CheckDialog::tr("to")), most}));

    // The share follows the condition, until the user gives one.
    const auto suggested = std::make_shared<std::pair<double, double>>(0, 100);
    const auto follow = [=, &dialog] {
        const bool isShare = scope->currentData() == static_cast<int>(Occurs::Between);
        dialog.form()->setRowVisible(fights->parentWidget(), scope->currentData().isValid());
        dialog.form()->setRowVisible(least->parentWidget(), isShare);
        if (isShare && form->often() && std::pair(least->value(), most->value()) == *suggested) {
            const auto [low, high] = usualShares(form->often()->chance.value, fights->value());
            least->setValue(100 * low);
            most->setValue(100 * high);
            *suggested = {least->value(), most->value()};
        }
    };
    QObject::connect(scope, &QComboBox::currentIndexChanged, form, follow);
    QObject::connect(form, &ConditionForm::oftenChanged, form, follow);
    QObject::connect(fights, &QSpinBox::valueChanged, form, follow);
    follow();

    return [=]() -> AnyCheck {
        const FightCondition condition = form->condition();
        if (condition == FightCondition())
            fail(CheckDialog::tr("Choose what the check is to ask: an event, or an outcome"));
        if (!scope->currentData().isValid())
            return ExpectedFight{*fight, condition};
        const auto occurs = static_cast<Occurs>(scope->currentData().toInt());
        ExpectedEvent check{condition, occurs, start.seed, fights->value()};
        if (occurs == Occurs::Between)
            std::tie(check.leastPercent, check.mostPercent) = std::minmax(
                {Hundredths::fromDouble(least->value()), Hundredths::fromDouble(most->value())});
        return check;
    };
}

Shaping addVerdict(FormDialog &dialog, const ExpectedLog &start)
{
    QComboBox *verdict = dialog.addChoice(CheckDialog::tr("E&xpect the log to be"));
    verdict->addItems({CheckDialog::tr("Possible"), CheckDialog::tr("Possible, and ordinary"),
                       CheckDialog::tr("Possible, but unlikely"), CheckDialog::tr("Impossible")});
    verdict->setCurrentIndex(static_cast<int>(start.verdict));
    QPlainTextEdit *lines = textBox(CheckDialog::tr("The lines that are kept"));
    lines->setReadOnly(true);
    QStringList text;
    for (const ReportedLine &line : start.report.lines)
        text << (!line.isPrompt() ? qs(line.text)
                 : line.percent   ? CheckDialog::tr("(health %1%)").arg(*line.percent)
                                  : CheckDialog::tr("(health %1)").arg(line.health.value_or(0)));
    lines->setPlainText(text.join('\n'));
    dialog.addBody(lines);
    return [=] { return ExpectedLog{start.report, static_cast<LogIs>(verdict->currentIndex())}; };
}

} // namespace

std::optional<std::string> CheckDialog::run(QWidget *parent, Project &project,
                                            const Scenario &scenario,
                                            const std::shared_ptr<const Encounter> &encounter,
                                            const AnyCheck &start, const std::string &inPlaceOf)
{
    FormDialog dialog(inPlaceOf.empty() ? tr("Keep as Check") : tr("Change a Check"),
                      inPlaceOf.empty() ? tr("Keep") : tr("Change"), parent);
    const CheckLabel label = std::visit([](const auto &check) { return check.label; }, start);
    const QLineEdit *name = dialog.addLine(tr("&Name"), qs(label.name));
    auto *note = new QPlainTextEdit(qs(label.note));
    note->setTabChangesFocus(true);
    note->setFixedHeight(note->fontMetrics().lineSpacing() * 2 + 14);
    dialog.form()->addRow(labelFor(tr("Note"), note), note);
    const QLineEdit *link = dialog.addLine(tr("Lin&k to the report"), qs(label.link));

    Shaping shaped = [&start] { return start; };
    if (const auto *log = std::get_if<ExpectedLog>(&start))
        shaped = addVerdict(dialog, *log);
    else if (const auto *event = std::get_if<ExpectedEvent>(&start); event && encounter)
        shaped = addCondition(dialog, encounter, *event, std::nullopt);
    else if (const auto *fight = std::get_if<ExpectedFight>(&start); fight && encounter)
        shaped = addCondition(
            dialog, encounter,
            {.condition = fight->condition, .seed = fight->fight.script.seed, .fights = 10'000},
            fight->fight);

    std::optional<std::string> pointer;
    dialog.run([&] {
        AnyCheck check = encounter ? ScenarioEdits::asListed(shaped(), *encounter) : shaped();
        std::visit(
            [&](auto &each) {
                each.label = {name->text().trimmed().toStdString(),
                              note->toPlainText().trimmed().toStdString(),
                              link->text().trimmed().toStdString()};
            },
            check);
        pointer = ScenarioEdits::putCheck(project, scenario, check, inPlaceOf);
    });
    return pointer;
}

} // namespace skillwright
