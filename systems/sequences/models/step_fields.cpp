#include "systems/sequences/models/step_fields.h"

#include "engine/formulas/dice_sum.h"
#include "models/editing/form_extras.h"
#include "systems/sequences/engine/content/words.h"

namespace skillwright::sequences {

namespace {

using Type = StepField::Type;
using Choices = StepField::Choices;

StepField typed(const QString &before, const QString &name, Type type, std::string Step::*member,
                const QString &blank = {})
{
    return {before,
            name,
            type,
            [=](const Step &step) { return step.*member; },
            [=](Step &step, const std::string &text) {
                step.*member = member == &Step::dice ? withRangeAsDice(text) : text;
            },
            {},
            blank};
}

StepField chosen(const QString &before, const QString &name, std::string Step::*member,
                 std::function<Choices(const Step &)> choices)
{
    StepField field = typed(before, name, Type::Choice, member);
    field.choices = std::move(choices);
    return field;
}

/// The labels are those of an enum's values, in order.
template<class Get, class Set>
StepField numbered(const QString &before, const QString &name, const QStringList &labels, Get get,
                   Set set)
{
    Choices choices;
    for (const QString &label : labels)
        choices << FormModel::Choice{std::to_string(choices.size()), label};
    return {
        before,
        name,
        Type::Choice,
        [=](const Step &step) { return std::to_string(static_cast<int>(std::invoke(get, step))); },
        [=](Step &step, const std::string &number) {
            set(step, static_cast<std::remove_cvref_t<std::invoke_result_t<Get, Step>>>(
                          std::stoi(number)));
        },
        [=](const Step &) { return choices; }};
}

template<class Enum>
StepField numbered(const QString &before, const QString &name, const QStringList &labels,
                   Enum Step::*member)
{
    return numbered(before, name, labels, member,
                    [=](Step &step, Enum value) { step.*member = value; });
}

StepField whoField(const QString &before, const QStringList &labels)
{
    return numbered(before, StepFields::tr("Who"), labels, &Step::whose, [](Step &step, Who who) {
        step.who.reset();
        if (step.whose() != who)
            step.who = who;
    });
}

StepField aside(const QString &before, const QString &name,
                std::optional<std::string> Step::*member)
{
    return {before,
            name,
            Type::Text,
            [=](const Step &step) { return (step.*member).value_or(""); },
            [=](Step &step, const std::string &text) {
                step.*member = text.empty() ? std::nullopt : std::optional(text);
            },
            {},
            StepFields::tr("The same"),
            true};
}

StepField powerField()
{
    return {StepFields::tr("at power"),
            StepFields::tr("Power"),
            Type::Word,
            [](const Step &step) { return step.power ? std::to_string(*step.power) : ""; },
            [](Step &step, const std::string &text) {
                step.power = text.empty() ? std::nullopt
                                          : std::optional(StateValue{text}.number().value_or(0));
            },
            {},
            StepFields::tr("The same")};
}

StepField onNewLine(StepField field)
{
    field.startsLine = true;
    return field;
}

Choices recordsOf(RecordKind kind, const Content &content)
{
    Choices choices;
    for (const std::string &id : content.idsOf(kind))
        choices << FormModel::Choice{id, qs(content.nameOf({kind, id}))};
    return sortedByLabel(choices);
}

std::vector<std::string> choicesOfState(const Step &set, const Rules &rules)
{
    const std::vector<State> &states = rulesOf(rules).states;
    const auto state = std::ranges::find(states, withoutRole(set.subject).second, &State::id);
    return state == states.end() ? std::vector<std::string>() : state->choices;
}

/// A state with choices takes the first of them, and any other a formula.
void chooseState(Step &set, const std::string &state, const Rules &rules)
{
    set.subject = state;
    const std::vector<std::string> choices = choicesOfState(set, rules);
    if (!contains(choices, set.choice))
        set.choice = choices.empty() ? "" : choices.front();
    set.formula = !set.choice.empty() ? "" : set.formula.empty() ? "0" : set.formula;
}

QList<StepField> fieldsOfSet(const Project &project)
{
    StepField state = chosen(
        StepFields::tr("Set"), StepFields::tr("State"), &Step::subject, [&project](const Step &) {
            Choices choices;
            for (const auto &[role, words] : {std::pair("", QString("%1")),
                                              {"foe.", StepFields::tr("the foe's %1")},
                                              {"ally.", StepFields::tr("the ally's %1")}}) {
                for (const State &each : rulesOf(project.content().rules()).states)
                    choices << FormModel::Choice{role + each.id, words.arg(qs(each.title()))};
            }
            return choices;
        });
    state.set = [&project](Step &step, const std::string &id) {
        chooseState(step, id, project.content().rules());
    };
    StepField choice =
        chosen(StepFields::tr("to"), StepFields::tr("Choice"), &Step::choice,
               [&project](const Step &step) {
                   return choicesAmong(choicesOfState(step, project.content().rules()));
               });
    choice.isShown = [](const Step &step) { return !step.choice.empty(); };
    StepField value =
        typed(StepFields::tr("to"), StepFields::tr("Formula"), Type::Formula, &Step::formula);
    value.isShown = [](const Step &step) { return step.choice.empty(); };
    return {state, choice, value};
}

} // namespace

QList<StepField> StepFields::of(StepKind kind, const Project &project)
{
    const auto name = [](const QString &before) {
        return typed(before, tr("Name"), Type::Word, &Step::subject);
    };
    const auto formula = [](const QString &before) {
        return typed(before, tr("Formula"), Type::Formula, &Step::formula);
    };
    const auto skill = [&project](const QString &before, const Choices &first) {
        return chosen(before, tr("Skill"), &Step::skill, [&project, first](const Step &) {
            return first + Choices{{std::string(weaponWord), tr("the weapon's skill")}}
                   + recordsOf(RecordKind::Skill, project.content());
        });
    };
    const QStringList fighters{tr("oneself"), tr("the foe"), tr("the ally")};
    const StepField by = whoField(tr("by"), fighters);
    const StepField countsAs =
        numbered(tr("and count it as"), tr("Counts as"),
                 {tr("nothing"), tr("a miss"), tr("an averted blow")}, &Step::countsAs);
    QList<StepField> fields;
    switch (kind) {
    case StepKind::Roll:
        fields = {typed(tr("Roll"), tr("Dice"), Type::Word, &Step::dice, tr("2d6, or weapon")),
                  name(tr("as")), by,
                  typed(tr("times"), tr("Times"), Type::Formula, &Step::formula, tr("Once"))};
        break;
    case StepKind::RollBetween:
        fields = {formula(tr("Roll from")),
                  typed(tr("to"), tr("Highest"), Type::Formula, &Step::upTo), name(tr("as")),
                  onNewLine(by)};
        break;
    case StepKind::Check:
        fields = {name(tr("Check")),
                  typed(tr("is"), tr("Dice"), Type::Word, &Step::dice,
                        QString("1d%1").arg(project.content().rules().die)),
                  formula(tr("at most")), onNewLine(by),
                  skill(tr("exercising"), {{"", tr("no skill")}})};
        break;
    case StepKind::Exercise:
        fields = {skill(tr("Exercise"), {}), formula(tr("with success if")), onNewLine(by)};
        break;
    case StepKind::Let:
        fields = {name(tr("Let")), formula(tr("be"))};
        break;
    case StepKind::If:
        fields = {formula(tr("If"))};
        break;
    case StepKind::Harm:
    case StepKind::Heal:
        fields = {whoField(kind == StepKind::Harm ? tr("Harm") : tr("Heal"), fighters),
                  formula(tr("by"))};
        break;
    case StepKind::Set:
        fields = fieldsOfSet(project);
        break;
    case StepKind::Say:
        fields = {typed(tr("Say"), tr("Words"), Type::Text, &Step::subject,
                        tr("{self} hits {foe} for {damage}.")),
                  aside(tr("to oneself"), tr("To oneself"), &Step::toSelf),
                  aside(tr("to the foe"), tr("To the foe"), &Step::toFoe), onNewLine(countsAs)};
        break;
    case StepKind::Do:
        fields = {
            chosen(tr("Do"), tr("Sequence"), &Step::subject,
                   [&project](const Step &) { return recordsOf(sequenceKind, project.content()); }),
            whoField(tr("by"), fighters.first(2)),
            numbered(tr("with"), tr("Weapon"),
                     {tr("the main weapon"), tr("the second weapon"), tr("the same weapon")},
                     &Step::hand),
            onNewLine(numbered(tr("against"), tr("Against"),
                               {tr("this foe"), tr("whoever is next"), tr("another foe")},
                               &Step::against)),
            powerField()};
        break;
    case StepKind::Stop:
        fields = {countsAs};
        fields[0].before = tr("Stop, and count it as");
        break;
    case StepKind::Flee:
        break;
    }
    StepField note = typed(kind == StepKind::Flee ? tr("Flee.  Note") : tr("Note"), tr("Note"),
                           Type::Text, &Step::note, tr("Why, or where a figure comes from"));
    note.startsLine = std::ranges::none_of(fields, &StepField::startsLine);
    return fields << note;
}

QString StepFields::titleOf(StepKind kind)
{
    const QStringList titles{tr("&Roll Dice"),
                             tr("Roll &Between Two Numbers"),
                             tr("&Check a Roll Against a Number"),
                             tr("&Exercise a Skill"),
                             tr("&Let a Name Be a Number"),
                             tr("&If\u2026 Then"),
                             tr("&Harm"),
                             tr("He&al"),
                             tr("Set a S&tate"),
                             tr("&Say"),
                             tr("&Do a Sequence"),
                             tr("Sto&p"),
                             tr("&Flee")};
    return titles.at(static_cast<int>(kind));
}

Step StepFields::fresh(StepKind kind, const SystemRecord &record, const Content &content)
{
    const Rules &rules = content.rules();
    const std::vector<std::string> given = namesGivenBy(sequenceIn(record).steps);
    const auto free = [&](const std::string &stem) {
        std::string name = stem;
        for (int number = 2; contains(given, name) || !faultInName(name, rules).empty(); ++number)
            name = stem + std::to_string(number);
        return name;
    };
    Step step{.kind = kind};
    switch (kind) {
    case StepKind::Roll:
        return {.kind = kind, .subject = free("roll"), .dice = "1d" + std::to_string(rules.die)};
    case StepKind::RollBetween:
        return {.kind = kind, .subject = free("roll"), .formula = "1", .upTo = "10"};
    case StepKind::Check:
        return {.kind = kind, .subject = free("succeeds"), .formula = "skill"};
    case StepKind::Let:
        return {.kind = kind, .subject = free("number"), .formula = "0"};
    case StepKind::Exercise:
        return {.kind = kind, .formula = "1", .skill = std::string(weaponWord)};
    case StepKind::If:
    case StepKind::Harm:
    case StepKind::Heal:
        step.formula = "1";
        break;
    case StepKind::Set:
        chooseState(step, rulesOf(rules).states.empty() ? "" : rulesOf(rules).states.front().id,
                    rules);
        break;
    case StepKind::Do:
        for (const FormModel::Choice &other : recordsOf(sequenceKind, content)) {
            if (step.subject.empty()
                && !contains(reachedFrom({other.value}, content.systemRecords[sequenceKind]),
                             record.id))
                step.subject = other.value;
        }
        break;
    case StepKind::Say:
    case StepKind::Stop:
    case StepKind::Flee:
        break;
    }
    return step;
}

} // namespace skillwright::sequences
