#include "engine/checks/reporter.h"

#include "engine/core/error.h"
#include "engine/core/lists.h"
#include "engine/core/translation.h"
#include "engine/formulas/dice_sum.h"

namespace skillwright {

std::string noSuchRecord(const Content &content, const RecordKey &key)
{
    if (key.id.empty())
        return tr("No {} is chosen", translatedNoun(key.kind));
    if (content.whyUnreadable(key))
        return tr("The {} '{}' could not be read", translatedNoun(key.kind), key.id);
    return tr("There is no {} '{}'.{}", translatedNoun(key.kind), key.id,
              suggestion(key.id, content.idsOf(key.kind)));
}

Reporter::Reporter(Problems &problems, const Content &content, RecordKey record, std::string place)
    : m_problems(&problems)
    , m_content(&content)
    , m_where{.record = std::move(record), .place = std::move(place)}
{}

Reporter Reporter::at(std::string_view key, std::string_view label) const
{
    Reporter inner = *this;
    inner.m_where.location.pointer.append("/").append(key);
    if (!label.empty())
        inner.m_where.place.append(m_where.place.empty() ? "" : " > ").append(label);
    return inner;
}

Reporter Reporter::row(int position, std::string_view label) const
{
    Reporter inner = at("skills", label);
    inner.m_where.location.row = position;
    return inner;
}

Reporter Reporter::field(Field field) const
{
    Reporter inner = *this;
    inner.m_where.location.field = field;
    return inner;
}

void Reporter::add(Severity severity, std::string message) const
{
    Problem &problem = m_problems->emplace_back(m_where);
    problem.severity = severity;
    problem.message = std::move(message);
}

void Reporter::advise(std::string check, const std::string &part, std::string message) const
{
    const RecordKey &record = m_where.record;
    if (record.kind == RecordKind::Character)
        warning(std::move(message));
    else
        addAdvice(
            std::move(check),
            format("{}/{}{}{}", nounFor(record.kind), record.id, part.empty() ? "" : "/", part),
            std::move(message));
}

void Reporter::addAdvice(std::string check, std::string about, std::string message) const
{
    if (content().project.design.silenceOf(check, about))
        return;
    warning(std::move(message));
    m_problems->back().check = std::move(check);
    m_problems->back().about = std::move(about);
}

void Reporter::requireRange(std::string_view what, double value, int least, int most) const
{
    if (value < least || value > most)
        error(tr("{} is {}, but must be from {} to {}", what, value, least, most));
}

void Reporter::requireRecord(const RecordKey &key, Severity severity) const
{
    if (!content().contains(key))
        add(severity, noSuchRecord(content(), key));
}

void Reporter::requireOneOf(std::string_view what, const std::string &value,
                            const std::vector<std::string> &known) const
{
    if (!contains(known, value))
        error(tr("The rules have no {} '{}'.{}", what, value, suggestion(value, known)));
}

void Reporter::requireDice(const std::string &text) const
{
    try {
        const DiceSum sum = DiceSum::parse(text);
        if (const std::string dice = withRangeAsDice(text); dice != text)
            warning(tr("'{}' is a subtraction, and always gives {}. For a range, write {}", text,
                       sum.constant, dice));
    } catch (const Error &refusal) {
        error(refusal.what());
    }
}

} // namespace skillwright
