#include "models/items/navigator_model.h"

#include "engine/core/lists.h"
#include "models/editing/roster.h"
#include "models/items/roles.h"
#include "models/names.h"
#include "models/storage/character_store.h"

namespace skillwright {
namespace {

constexpr size_t mostCharacters = 300;

QStandardItem *newItem(const QString &text, const RecordKey &key)
{
    auto *item = new QStandardItem(text);
    item->setEditable(false);
    item->setData(QVariant::fromValue(key), KeyRole);
    return item;
}

RecordKey keyOf(const QStandardItem *item)
{
    return item->data(KeyRole).value<RecordKey>();
}

} // namespace

NavigatorModel::NavigatorModel(Project &project, std::function<Entries()> pages,
                               RecordKey rosterPage, QObject *parent)
    : QStandardItemModel(parent)
    , m_project(project)
    , m_pages(std::move(pages))
    , m_rosterPage(std::move(rosterPage))
{

    for (const RecordKind kind :
         {RecordKind::Class, RecordKind::Subclass, RecordKind::Race, RecordKind::Base,
          RecordKind::Character, RecordKind::Skill, RecordKind::Item, RecordKind::Scenario}) {
        appendRow(newItem(Names::pluralTitle(kind), {kind, {}}));
    }
    connect(&project, &Project::changed, this, &NavigatorModel::refresh);
    connect(&project, &Project::problemsChanged, this, &NavigatorModel::refresh);
    refresh();
}

NavigatorModel::Entries NavigatorModel::entriesOf(RecordKind kind) const
{
    Entries entries;
    if (kind == RecordKind::Character) {
        for (const CharacterSummary &character : m_project.roster().characters()) {
            if (entries.size() == mostCharacters) {
                entries.emplace_back(tr("The rest, in the Roster\u2026"), m_rosterPage);
                break;
            }
            if (!character.isDeleted)
                entries.push_back({qs(character.name), {kind, character.id}});
        }
        return entries;
    }
    for (const std::string &id : m_project.content().idsOf(kind))
        entries.push_back({m_project.nameOf({kind, id}), {kind, id}});
    std::ranges::stable_sort(entries, [](const auto &a, const auto &b) {
        return a.first.compare(b.first, Qt::CaseInsensitive) < 0;
    });
    return entries;
}

/// Touches only the rows that came or went, so that the view keeps its place.
void NavigatorModel::arrange(QStandardItem *heading, const Entries &entries)
{
    const std::set wanted(entries.begin(), entries.end());
    for (int row = heading->rowCount() - 1; row >= 0; --row) {
        if (!wanted.contains({heading->child(row)->text(), keyOf(heading->child(row))}))
            heading->removeRow(row);
    }
    for (int row = 0; row < countOf(entries); ++row) {
        if (row == heading->rowCount() || keyOf(heading->child(row)) != entries[row].second
            || heading->child(row)->text() != entries[row].first)
            heading->insertRow(row, newItem(entries[row].first, entries[row].second));
    }
    heading->setRowCount(countOf(entries));
}

/// The groups come first, each with its skills, and then the skills that have none.
void NavigatorModel::arrangeSkills(QStandardItem *heading) const
{
    const Content &content = m_project.content();
    std::map<std::string, Entries> members;
    for (const auto &entry : entriesOf(RecordKind::Skill)) {
        const std::string &group = content.skills.find(entry.second.id)->group;
        members[content.rules().group(group) ? group : ""].push_back(entry);
    }
    Entries entries;
    for (const SkillGroup &group : content.rules().groups) {
        if (!group.name.empty())
            entries.push_back({qs(group.name), {RecordKind::Skill, {}}});
    }
    const int groups = countOf(entries);
    appendAll(entries, members[""]);
    arrange(heading, entries);
    for (int row = 0; row < groups; ++row)
        arrange(heading->child(row), members[entries[row].first.toStdString()]);
}

/// A page comes and goes with its rule system.
void NavigatorModel::arrangePages()
{
    const Entries pages = m_pages();
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (const RecordKey key = keyOf(item(row));
            key.kind == RecordKind::Project && !contains(std::views::values(pages), key))
            removeRow(row);
    }
    for (int row = 0; row < countOf(pages); ++row) {
        if (const auto &[title, key] = pages[row]; keyOf(item(row)) != key)
            insertRow(row, newItem(title, key));
    }
}

/// A rule system's heading shows while the system is on, or has records left.
void NavigatorModel::arrangeSystemHeadings()
{
    const Content &content = m_project.content();
    for (const RecordKindSpec &spec : RecordKindSpec::all()) {
        const QModelIndex heading =
            match(index(0, 0), KeyRole, QVariant::fromValue(RecordKey{spec.kind, {}}), 1,
                  Qt::MatchExactly)
                .value(0);
        const bool isWanted =
            content.hasUseFor(spec.kind) || !content.systemRecords[spec.kind].empty();
        if (isWanted && !heading.isValid())
            appendRow(newItem(Names::pluralTitle(spec.kind), {spec.kind, {}}));
        else if (!isWanted && heading.isValid())
            removeRow(heading.row());
    }
}

void NavigatorModel::refresh()
{
    arrangePages();
    arrangeSystemHeadings();
    std::map<RecordKey, Severity> worst;
    for (const Problem &problem : m_project.problems())
        worst.emplace(problem.record, problem.severity);
    // Returns how many records the item is, or holds.
    const std::function<int(QStandardItem *)> mark = [&](QStandardItem *item) {
        const RecordKey key = keyOf(item);
        if (key.id.empty() && key.kind != RecordKind::Project) {
            int count = 0;
            for (int child = 0; child < item->rowCount(); ++child)
                count += mark(item->child(child));
            if (key.kind == RecordKind::Character)
                count = static_cast<int>(std::ranges::count(m_project.roster().characters(), false,
                                                            &CharacterSummary::isDeleted));
            item->setData(QString::number(count), BadgeRole);
            return count;
        }
        item->setData(worst.contains(key) ? QVariant::fromValue(worst[key]) : QVariant(),
                      SeverityRole);
        item->setData(m_project.isModified(key) ? tr("edited") : QString(), BadgeRole);
        return 1;
    };
    for (int row = 0; row < rowCount(); ++row) {
        if (const RecordKind kind = keyOf(item(row)).kind; kind == RecordKind::Skill)
            arrangeSkills(item(row));
        else if (kind != RecordKind::Project)
            arrange(item(row), entriesOf(kind));
        mark(item(row));
    }
}

QModelIndex NavigatorModel::indexOf(const RecordKey &key) const
{
    return match(index(0, 0), KeyRole, QVariant::fromValue(key), 1,
                 Qt::MatchExactly | Qt::MatchRecursive)
        .value(0);
}

} // namespace skillwright
