#include "systems/sequences/models/step_sentences.h"

#include "models/strings.h"

namespace skillwright::sequences {

namespace {

/// Puts each value in place of its %1, %2 or %3 in the words.
Sentence filled(const QString &words, const Sentence &values)
{
    Sentence sentence;
    const QStringList pieces = words.split('%');
    sentence << Phrase{pieces.first()};
    for (const QString &piece : pieces.mid(1))
        sentence << values.at(piece[0].digitValue() - 1) << Phrase{piece.mid(1)};
    return sentence;
}

Phrase phraseOf(const std::string &text, Phrase::Sort sort)
{
    return {text.empty() ? QString(u'\u2026') : qs(text).simplified(), sort};
}

Phrase formula(const std::string &text)
{
    return phraseOf(text, Phrase::Sort::Formula);
}

Phrase speech(const std::string &text)
{
    return {StepSentences::tr("\u201c%1\u201d").arg(qs(text)), Phrase::Sort::Speech};
}

Phrase diceOf(const Step &step, const Rules &rules)
{
    if (step.dice == weaponWord)
        return {StepSentences::tr("the weapon's damage"), Phrase::Sort::Record};
    return formula(step.dice.empty() && step.kind == StepKind::Check
                       ? "1d" + std::to_string(rules.die)
                       : step.dice);
}

Phrase skillOf(const Step &step, const Content &content)
{
    return step.skill == weaponWord
               ? Phrase{StepSentences::tr("the weapon's skill"), Phrase::Sort::Record}
               : phraseOf(content.skills.nameOf(step.skill), Phrase::Sort::Record);
}

QString among(const QStringList &words, auto choice)
{
    return words.at(static_cast<int>(choice));
}

} // namespace

Sentence StepSentences::of(const Step &step, const Content &content)
{
    const Phrase name = phraseOf(step.subject, Phrase::Sort::Name);
    const Phrase value = formula(step.formula);
    const Who who = step.whose();
    const Phrase rolls{among({tr("Roll"), tr("The foe rolls"), tr("The ally rolls")}, who)};
    const Phrase whom{among({tr("oneself"), tr("the foe"), tr("the ally")}, who)};
    Sentence sentence;
    const auto add = [&](const QString &words, const Sentence &values = {}) {
        sentence << filled(words, values);
    };
    switch (step.kind) {
    case StepKind::Roll:
        add(tr("%1 %2 as %3"), {rolls, diceOf(step, content.rules()), name});
        if (!step.formula.empty())
            add(tr(", %1 times over"), {value});
        break;
    case StepKind::RollBetween:
        add(tr("%1 from %2 to %3 as %4"), {rolls, value, formula(step.upTo), name});
        break;
    case StepKind::Check:
        add(tr("%1 %2: is %3 at most %4?"),
            {{among({tr("Check"), tr("The foe checks"), tr("The ally checks")}, who)},
             name,
             diceOf(step, content.rules()),
             value});
        if (!step.skill.empty())
            add(tr(" This exercises %1"), {skillOf(step, content)});
        break;
    case StepKind::Exercise:
        add(tr("%1 %2, with success if %3"),
            {{among({tr("Exercise"), tr("The foe exercises"), tr("The ally exercises")}, who)},
             skillOf(step, content),
             value});
        break;
    case StepKind::Let:
        add(tr("Let %1 be %2"), {name, value});
        break;
    case StepKind::If:
        add(tr("If %1 then"), {value});
        break;
    case StepKind::Harm:
    case StepKind::Heal:
        add(step.kind == StepKind::Harm ? tr("Harm %1 by %2") : tr("Heal %1 by %2"), {whom, value});
        break;
    case StepKind::Set: {
        const auto [owner, id] = withoutRole(step.subject);
        const std::vector<State> &states = rulesOf(content.rules()).states;
        const auto state = std::ranges::find(states, id, &State::id);
        add(among({tr("Set %1 to %2"), tr("Set the foe's %1 to %2"), tr("Set the ally's %1 to %2")},
                  owner),
            {phraseOf(state == states.end() ? id : state->title(), Phrase::Sort::Record),
             step.choice.empty() ? value : formula(step.choice)});
        break;
    }
    case StepKind::Say:
        add(tr("Say %1"), {speech(step.subject)});
        if (step.toSelf)
            add(tr("; to oneself %1"), {speech(*step.toSelf)});
        if (step.toFoe)
            add(tr("; to the foe %1"), {speech(*step.toFoe)});
        break;
    case StepKind::Do:
        add(who == Who::Foe ? tr("The foe does %1") : tr("Do %1"),
            {phraseOf(content.nameOf({sequenceKind, step.subject}), Phrase::Sort::Record)});
        add(among({{}, tr(" with the second weapon"), tr(" with the same weapon")}, step.hand));
        add(among({{}, tr(", against whoever is next"), tr(", against another foe")},
                  step.against));
        if (step.power)
            add(tr(", at power %1"), {formula(std::to_string(*step.power))});
        break;
    case StepKind::Stop:
        add(tr("Stop"));
        break;
    case StepKind::Flee:
        add(tr("Flee"));
        break;
    }
    add(among({{}, tr(" (a miss)"), tr(" (averted)")}, step.countsAs));
    return sentence;
}

QString StepSentences::plain(const Sentence &sentence)
{
    QString text;
    for (const Phrase &phrase : sentence)
        text += phrase.text;
    return text;
}

QStringList StepSentences::changesBetween(const Content &before, const Content &after,
                                          const std::string &id)
{
    const auto stepsIn = [&](const Content &content) -> auto & {
        return sequenceIn(*content.systemRecords[sequenceKind].find(id)).steps;
    };
    const auto listed = [&](const Content &content) {
        QStringList sentences;
        forEachStep(stepsIn(content), [&](const Step &step, const StepPlace &) {
            sentences << plain(of(step, after));
        });
        return sentences;
    };
    QStringList gone = listed(before);
    QStringList lines;
    for (const QString &sentence : listed(after)) {
        if (!gone.removeOne(sentence))
            lines << tr("now has: %1").arg(sentence);
    }
    for (const QString &sentence : std::as_const(gone))
        lines << tr("no longer has: %1").arg(sentence);
    if (lines.isEmpty() && stepsIn(before) != stepsIn(after))
        lines << tr("its steps are moved, or their notes changed");
    return lines;
}

} // namespace skillwright::sequences
