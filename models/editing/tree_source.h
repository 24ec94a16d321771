#pragma once

#include "engine/characters/origins.h"
#include "engine/skills/merge.h"
#include "models/editing/character_draft.h"
#include "models/editing/project.h"

namespace skillwright {

/// Where a tree on screen comes from, and where its edits go.
class TreeSource : public QObject
{
    Q_OBJECT

public:
    enum class Kind { Template, Character, Preview, Nodes };
    /// An edit may also add to the catalogue.
    using Edit = std::function<void(SkillTree &, Content &)>;

    TreeSource(Project &project, Kind kind, QObject *parent);

    Project &project() const { return m_project; }
    Kind kind() const { return m_kind; }
    bool isEditable() const { return m_isEditable; }
    void setReadOnly() { m_isEditable = false; }

    /// With whatever is being typed.
    virtual SkillTree shown() const = 0;
    virtual Problems problems() const { return {}; }
    virtual const Provenance *provenance(int /*position*/) const { return nullptr; }
    virtual QString labelOf(Field field) const;
    virtual QString textOf(Field field, FieldValue value, const QString &absent) const;
    /// Words to show in place of a row's ranks.
    virtual QString remarkOn(const std::string & /*skill*/) const { return {}; }
    /// For a template: the base that gives the skill, and whether its own row replaces that one.
    struct Inherited
    {
        std::string base;
        bool isOverridden = false;
    };
    virtual std::map<std::string, Inherited> inherited() const { return {}; }
    /// Back to what the templates, or the bases, give.
    virtual void reset(const QString &label, const QList<int> &positions);
    /// For a row that is being added.
    virtual SkillValues valuesFor(const std::string &skill) const;

    /// For a character: the merge of its templates as they are today, if they are all there.
    virtual std::optional<SkillTree> templatesToday() const { return std::nullopt; }

    virtual bool isOfUnknownOrigin(const Departure &) const { return false; }

    virtual void edit(const QString & /*label*/, const Edit &) {}
    virtual void tryOut(const std::function<void(SkillTree &)> &) {}
    virtual void endTrial() {}

Q_SIGNALS:
    void changed();

private:
    Project &m_project;
    Kind m_kind;
    bool m_isEditable = m_kind != Kind::Preview;
};

class TemplateSource : public TreeSource
{
public:
    TemplateSource(Project &project, RecordKey key, QObject *parent = nullptr);

    SkillTree shown() const override;
    Problems problems() const override;
    void edit(const QString &label, const Edit &change) override;
    void tryOut(const std::function<void(SkillTree &)> &change) override;
    void endTrial() override { project().endTrial(); }
    std::map<std::string, Inherited> inherited() const override;
    void reset(const QString &label, const QList<int> &positions) override;

private:
    RecordKey m_key;
};

class CharacterSource : public TreeSource
{
public:
    CharacterSource(Project &project, CharacterDraft &draft, QObject *parent = nullptr);

    SkillTree shown() const override { return m_draft.shown().skills; }
    std::optional<SkillTree> templatesToday() const override;
    bool isOfUnknownOrigin(const Departure &departure) const override
    {
        return skillwright::isOfUnknownOrigin(m_draft.shown(), departure);
    }
    Problems problems() const override;
    void edit(const QString &label, const Edit &change) override;
    void tryOut(const std::function<void(SkillTree &)> &change) override;
    void endTrial() override { m_draft.endTrial(); }

private:
    CharacterDraft &m_draft;
};

/// The merge of a lineage, kept up to date with each keystroke.
class PreviewSource : public TreeSource
{
public:
    explicit PreviewSource(Project &project, QObject *parent = nullptr);

    void setLineage(const Lineage &lineage);
    const Merge &merge() const { return m_merge; }
    SkillTree shown() const override { return m_merge.skills; }
    const Provenance *provenance(int position) const override;

private:
    Lineage m_lineage;
    Merge m_merge;
};

} // namespace skillwright
