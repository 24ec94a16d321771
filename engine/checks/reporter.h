#pragma once

#include "engine/content/content.h"
#include "engine/core/text.h"

namespace skillwright {

/// "There is no skill 'archrey'. Did you mean 'archery'?"
std::string noSuchRecord(const Content &content, const RecordKey &key);

/// Adds problems for one place in a record. `at` and `row` give a reporter for a place inside it.
class Reporter
{
public:
    Reporter(Problems &problems, const Content &content, RecordKey record, std::string place);

    const Content &content() const { return *m_content; }
    const RecordKey &record() const { return m_where.record; }

    /// `key` extends the JSON pointer; `label`, if given, extends the place that users read.
    Reporter at(std::string_view key, std::string_view label = {}) const;
    Reporter at(int index, std::string_view label = {}) const
    {
        return at(std::to_string(index), label);
    }
    Reporter row(int position, std::string_view label) const;
    Reporter field(Field field) const;

    void error(std::string message) const { add(Severity::Error, std::move(message)); }
    void warning(std::string message) const { add(Severity::Warning, std::move(message)); }
    void add(Severity severity, std::string message) const;
    /// A warning on a matter of design, unless it has been silenced. `part` tells it from the
    /// check's other findings in this record.
    void advise(std::string check, const std::string &part, std::string message) const;
    /// For a check that has only ever one finding.
    void adviseOnAll(std::string check, std::string message) const
    {
        addAdvice(std::move(check), {}, std::move(message));
    }

    void requireRange(std::string_view what, double value, int least, int most) const;
    void requireRecord(const RecordKey &key, Severity severity = Severity::Error) const;
    void requireOneOf(std::string_view what, const std::string &value,
                      const std::vector<std::string> &known) const;
    void requireDice(const std::string &text) const;

private:
    void addAdvice(std::string check, std::string about, std::string message) const;

    Problems *m_problems;
    const Content *m_content;
    Problem m_where;
};

} // namespace skillwright
