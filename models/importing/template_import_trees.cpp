#include "engine/checks/checks.h"
#include "engine/core/lists.h"
#include "engine/core/text.h"
#include "engine/skills/bases.h"
#include "models/importing/near_twins.h"
#include "models/importing/template_import.h"
#include "models/names.h"
#include "models/strings.h"
#include <unordered_set>
#include <utility>

namespace skillwright {

/// The part of TemplateImport that makes trees of what it has read.

void TemplateImport::finish()
{
    for (Draft &draft : m_drafts)
        dropWhatIsLacking(draft);
    // A base's rows may branch from those of the bases that it includes.
    if (m_kind == RecordKind::Base) {
        std::ranges::stable_sort(m_drafts, {}, [this](const Draft &draft) {
            const Template *base =
                m_result.content.bases.find(m_templates.named(draft.name).value_or(""));
            return base ? basesBehind(m_result.content, *base).size() : 0;
        });
    }
    // A question that comes second is still noted, so that all can be answered at once.
    QString fault;
    try {
        for (const Draft &draft : m_drafts)
            finish(draft);
    } catch (const Error &error) {
        fault = error.what();
    }
    QStringList asked;
    if (!m_unknownWords.isEmpty())
        asked << tr("These words stand in place of numbers: %1. Say what each stands for")
                     .arg(m_unknownWords.values().join(", "));
    asked << m_firstLack << fault;
    asked.removeAll(QString());
    if (!asked.isEmpty())
        fail(asked.join(". "));
    if (!m_unused.isEmpty())
        m_result.report
            << tr("Passed over, since no template has them: %1.").arg(someNames(m_unused));
    m_redescribed.removeDuplicates();
    if (!m_redescribed.isEmpty())
        m_result.report << tr("These skills get another group or description: %1.")
                               .arg(someNames(m_redescribed));
    m_result.report = m_losses + m_result.report;
}

void TemplateImport::giveGoOns(std::vector<SkillTree::Link> &links)
{
    std::unordered_set<std::string> parents;
    for (const SkillTree::Link &link : links) {
        if (!link.row.values.opensAt && !link.row.held)
            parents.insert(link.parent);
    }
    for (SkillTree::Link &link : links) {
        SkillValues &values = link.row.values;
        if (values.goOn || !parents.contains(link.row.skill))
            continue;
        m_questions.lacksGoOn = true;
        if (m_options.goOnPercent)
            values.goOn = Rescale{.percent = *m_options.goOnPercent}.of(values.max);
    }
}

void TemplateImport::dropWhatIsLacking(Draft &draft) const
{
    std::erase_if(draft.rows,
                  [&](const Row &row) { return draft.lacking.contains(nameKey(row.entry.skill)); });
    draft.positions.clear();
    for (const Row &row : draft.rows)
        draft.positions.emplace(row.skill, draft.positions.size());
}

bool TemplateImport::complete(Entry &entry, bool isNew)
{
    const auto valueOf = [&](Field field) {
        return std::ranges::find(entry.values, field, &std::pair<Field, FieldValue>::first)->second;
    };
    const bool isPerk = this->isPerk(entry.skill);
    for (const Field field : {Field::Max, Field::St}) {
        if (!isNew || entry.gives(field))
            continue;
        (field == Field::St ? m_questions.lacksSt : m_questions.lacksMax) |= !isPerk;
        const FieldValue forAll = isPerk               ? Hundredths::fromWhole(1)
                                  : field == Field::St ? m_options.st
                                                       : m_options.max;
        if (forAll)
            entry.values.emplace_back(field, field == Field::St && entry.gives(Field::Max)
                                                 ? std::min(forAll, valueOf(Field::Max))
                                                 : forAll);
    }
    const int die = m_result.content.rules().die;
    if (entry.gives(Field::Max) && valueOf(Field::Max)->whole() > die)
        m_questions.isAboveDie = true;
    for (auto &[field, value] : entry.values) {
        if (value && m_options.fromDie > 0 && !isPowerLevel(field) && !isPerk)
            value = Rescale::betweenDice(m_options.fromDie, die).ofAmount(*value);
    }
    return !isNew || (entry.gives(Field::St) && entry.gives(Field::Max));
}

/// A skill that stays keeps whatever the table has no column for.
SkillTree::Link TemplateImport::linkFor(const Row &row, const Draft &draft, const Template &own,
                                        const SkillTree &old)
{
    const int position = old.positionOf(row.skill);
    const bool isNew = position == SkillTree::none;
    Entry entry = row.entry;
    if (!complete(entry, isNew) && m_firstLack.isEmpty()) {
        const Field lacking = entry.gives(Field::St) ? Field::Max : Field::St;
        m_firstLack = tr("%1Line %2: '%3' is new to this tree, and no column gives its %4. Give "
                         "one %4 for all")
                          .arg(row.place.isEmpty() ? QString() : row.place + ": ",
                               QString::number(entry.line), entry.skill, qs(labelFor(lacking)));
    }

    const auto stays = [&](const std::string &skill) {
        return draft.positions.contains(skill)
               || (old.find(skill) && (m_options.adds || !own.skills.find(skill)));
    };
    SkillTree::Link link{isNew ? SkillRow{.skill = row.skill} : old[position]};
    if (entry.parent && !entry.parent->isEmpty()) {
        link.parent = m_skills.namesOf(RecordKind::Skill)
                          .findName(m_options.joins.value(nameKey(*entry.parent), *entry.parent))
                          .value_or("");
        if (!stays(link.parent) && !contains(own.without, link.parent)) {
            if (!m_isMatrix)
                fail(tr("the parent '%1' is not a skill of %2").arg(*entry.parent, draft.name));
            // One column of parents serves every template, and not each has the parent.
            m_losses << tr("%1 has %2 but not its parent, so it starts known.")
                            .arg(draft.name, entry.skill);
            link.parent.clear();
        }
    }
    for (int above = isNew || entry.parent ? SkillTree::none : old.parentOf(position);
         above != SkillTree::none && link.parent.empty(); above = old.parentOf(above)) {
        if (stays(old[above].skill))
            link.parent = old[above].skill;
    }
    // These two were for its place under another skill.
    if (!isNew && link.parent != old.parentSkillOf(position)) {
        link.row.held = false;
        link.row.values.opensAt.reset();
    }
    for (const auto &[field, value] : entry.values)
        link.row.set(field, value);
    if (entry.gives(Field::Max) && !entry.gives(Field::St)
        && link.row.values.st > link.row.values.max) {
        link.row.values.st = link.row.values.max;
        m_losses << tr("In %1, the St of %2 comes down to its Max.").arg(draft.name, entry.skill);
    }
    link.row.held = entry.held.value_or(link.row.held);
    return link;
}

/// A new template may be one that the project has, under another kind or spelling.
void TemplateImport::pointOutNamesakes(const QString &name)
{
    for (const RecordKey &other : nearNamesakes(m_before, name))
        m_losses << tr("%1 will be a new %2, though the project has the %3 %4.")
                        .arg(name, qs(translatedNoun(m_kind)), qs(translatedNoun(other.kind)),
                             qs(m_before.nameOf(other)));
}

void TemplateImport::finish(const Draft &draft)
{
    Content &content = m_result.content;
    const std::optional<std::string> existing = m_templates.named(draft.name);
    if (!existing && m_isMatrix && draft.rows.empty()) {
        m_result.report << tr("%1 is passed over, since it would have no skills.").arg(draft.name);
        return;
    }
    if (!existing)
        requireReadable(content, {m_kind, NameIndex::stemOf(draft.name, m_kind)});
    const Template before =
        existing ? *content.templates(m_kind).find(*existing)
                 : Template{.id = m_templates.newId(draft.name), .name = draft.name.toStdString()};
    const SkillTree old = wholeTemplate(content, {m_kind, before.id}).skills;
    m_questions.meetsTemplates |= !before.skills.empty();

    std::vector<SkillTree::Link> links =
        m_options.adds ? ownRows(before) : std::vector<SkillTree::Link>();
    QStringList moved;
    for (const Row &row : draft.rows) {
        const int position = m_options.adds ? before.skills.positionOf(row.skill) : SkillTree::none;
        SkillTree::Link &link =
            position == SkillTree::none ? links.emplace_back() : links[position];
        Table::atPlace(row.place, [&] {
            Table::atLine(row.entry.line, [&] { link = linkFor(row, draft, before, old); });
        });
        if (link.parent.empty() && old.find(row.skill) && old.find(row.skill)->depth > 0)
            moved << qs(content.skills.nameOf(row.skill));
    }
    giveGoOns(links);
    // What a base gives just so goes on following the base.
    const bool wasThere = m_before.contains({m_kind, before.id});
    std::erase_if(links, [&](const SkillTree::Link &link) {
        const int position = old.positionOf(link.row.skill);
        return wasThere && position != SkillTree::none && !before.skills.find(link.row.skill)
               && old[position] == link.row && old.parentSkillOf(position) == link.parent;
    });
    QStringList kept;
    for (const SkillRow &row : old) {
        const bool isUnlisted =
            !m_options.adds && m_isMatrix && !draft.positions.contains(row.skill);
        if (!before.skills.find(row.skill)
            && (isUnlisted
                || draft.lacking.contains(nameKey(qs(content.skills.nameOf(row.skill))))))
            kept << qs(content.skills.nameOf(row.skill));
    }
    if (!kept.isEmpty())
        m_losses << tr("%1 keeps these from its bases, though the table does not give them: %2.")
                        .arg(draft.name, someNames(kept));

    Template imported = before;
    if (!links.empty() || !m_options.adds) {
        const QString place =
            tr("%1, from line %2")
                .arg(draft.name,
                     QString::number(draft.rows.empty() ? 1 : draft.rows.front().entry.line));
        Table::atPlace(place, [&] { setOwnRows(imported, std::move(links)); });
    }

    QStringList removed;
    for (const SkillRow &row : before.skills) {
        if (!imported.skills.find(row.skill))
            removed << qs(content.skills.nameOf(row.skill));
    }
    const QString sentence = !wasThere            ? tr("%1 %2: new. Skills: %3.")
                             : imported == before ? tr("%1 %2: as it was. Skills: %3.")
                             : m_options.adds     ? tr("%1 %2: skills added to, now %3.")
                                                  : tr("%1 %2: skills replaced, now %3.");
    m_result.report << sentence.arg(Names::title(m_kind), draft.name,
                                    QString::number(imported.skills.size()));
    if (!wasThere)
        pointOutNamesakes(draft.name);
    if (!removed.isEmpty())
        m_losses << tr("%1 loses: %2.").arg(draft.name, removed.join(", "));
    if (!moved.isEmpty())
        m_losses << tr("In %1, these no longer branch from anything: %2.")
                        .arg(draft.name, moved.join(", "));
    appendOnce(m_result.records, RecordKey{m_kind, imported.id});
    m_templates.put(imported.id, qs(imported.name));
    content.templates(m_kind).put(std::move(imported));
}

} // namespace skillwright
