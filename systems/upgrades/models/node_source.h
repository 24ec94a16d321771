#pragma once

#include "models/editing/tree_source.h"

namespace skillwright {

/// A class's point-buy tree, dressed as a skill tree so that the same table and graph edit it.
/// A row's St is the node's level, its Max the steps, and its Opens at the points needed in its
/// parent.
class NodeSource : public TreeSource
{
    Q_OBJECT

public:
    NodeSource(Project &project, RecordKey key, QObject *parent = nullptr);

    SkillTree shown() const override;
    Problems problems() const override;
    QString labelOf(Field field) const override;
    QString textOf(Field field, FieldValue value, const QString &absent) const override;
    QString remarkOn(const std::string &skill) const override;
    SkillValues valuesFor(const std::string &skill) const override;
    void edit(const QString &label, const Edit &change) override;
    void tryOut(const std::function<void(SkillTree &)> &change) override;
    void endTrial() override { project().endTrial(); }

    /// The row that a JSON pointer into the class leads to.
    Location locationOf(const std::string &pointer) const;

private:
    void apply(Content &content, const Edit &change) const;

    RecordKey m_key;
};

} // namespace skillwright
