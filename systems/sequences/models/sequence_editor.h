#pragma once

#include "models/editing/formula_help.h"
#include "systems/sequences/engine/content/steps.h"

namespace skillwright::sequences {

/// A place between steps: a JSON pointer to their list, and how many come before it there.
struct Gap
{
    std::string list = "/steps";
    int index = 0;

    static Gap before(const std::string &step);
    static Gap after(const std::string &step)
    {
        return {before(step).list, before(step).index + 1};
    }
    std::string pointer() const { return list + '/' + std::to_string(index); }
};

/// The edits to one sequence. Steps go by their JSON pointers, and a condition takes along what
/// hangs on it. Each edit is one undo step, and throws an Error if it cannot be made. Those that
/// put steps somewhere return the first one's pointer.
class SequenceEditor
{
    Q_DECLARE_TR_FUNCTIONS(SequenceEditor)

public:
    using Pointers = std::vector<std::string>;
    enum class Direction { Up, Down, Out, In };

    SequenceEditor(Project &project, std::string id)
        : m_project(project)
        , m_id(std::move(id))
    {}

    Project &project() const { return m_project; }
    RecordKey key() const { return {sequenceKind, m_id}; }
    /// Null once it has been deleted.
    const SystemRecord *record() const
    {
        return m_project.content().systemRecords[sequenceKind].find(m_id);
    }
    /// Null if there is none there.
    const Step *stepAt(const std::string &pointer) const;

    std::string add(StepKind kind, const Gap &gap);
    /// Gives a condition its second branch, and returns the pointer to that list.
    std::string addOtherwise(const std::string &condition);
    /// The steps that read its name follow, if that changes and no other step gives it.
    void replace(const std::string &pointer, const Step &step);
    /// Shows that without making it so.
    void tryOut(const std::string &pointer, const Step &step);
    /// A pointer to a condition's "else" takes that branch away.
    void remove(const Pointers &pointers);
    std::string move(const Pointers &pointers, const Gap &gap);
    /// Up and down pass into and out of conditions. It stays if it can go no further.
    std::string move(const std::string &pointer, Direction direction);
    std::string copied(const Pointers &pointers) const;
    std::string paste(const std::string &text, const Gap &gap);

    /// What is wrong with the step, were it put there.
    Problems problemsOf(const std::string &pointer, const Step &step) const;
    /// The editor must outlive it.
    FormulaHelp formulaHelp() const;

    /// Has the project fight in sequences, with this one as the turn unless it has another.
    void useInFights();

private:
    Steps stepsAt(const Pointers &pointers) const;
    std::string rearrange(const QString &label, const Pointers &removed, const Steps &added = {},
                          const Gap &gap = {});
    Project::Edit replacing(const std::string &pointer, const Step &step) const;

    Project &m_project;
    std::string m_id;
};

} // namespace skillwright::sequences
