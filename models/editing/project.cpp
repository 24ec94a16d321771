#include "models/editing/project.h"

#include "engine/combat/fight.h"
#include "engine/content/fighter_names.h"
#include "engine/core/lists.h"
#include "engine/replays/line_up.h"
#include "engine/skills/bases.h"
#include "models/editing/named_records.h"
#include "models/editing/roster.h"
#include "models/editing/swap_command.h"
#include "models/names.h"
#include "models/system_models.h"

namespace skillwright {
namespace {

/// A check that was written without its line-up gets it before the fighters change.
void keepChecksWithTheirFighters(Content &after, const Content &before, const std::string &id)
{
    const Scenario *old = before.scenarios.find(id);
    if (!old)
        return;
    after.scenarios.update(id, [&](Scenario &scenario) {
        if (const auto lineUp = fighterNames(*old, before); lineUp != fighterNames(scenario, after))
            recordLineUp(scenario, lineUp);
    });
}

void removeRecord(Content &content, const RecordKey &key)
{
    visitRecords(content, key.kind, [&](auto &list) { list.remove(key.id); });
}

/// Gives a new scenario the least that can be fought under the rules.
void furnish(Scenario &scenario, const Rules &rules)
{
    scenario.maxRounds = 100; // its fighters start harmless, and nobody reads 10,000 misses
    for (const QString &side : {Project::tr("Red"), Project::tr("Blue")})
        scenario.sides.push_back(
            {.name = side.toStdString(),
             .fighters = {{.name = Project::tr("%1 fighter").arg(side).toStdString()}}});
    for (const ScenarioStarter &starter : systemModels().all<ScenarioStarter>())
        starter.furnish(scenario, rules);
}

/// What could not be read may be anything, so it counts as a change of the rules.
std::vector<RecordKey> differences(const Content &before, const Content &after)
{
    std::vector<RecordKey> records = changedRecords(before, after);
    if (before.unreadable != after.unreadable)
        records.emplace_back();
    return records;
}

} // namespace

Project::Project(const QString &path)
    : m_folder(path)
    , m_content(saved())
    , m_lastSaved(saved())
    , m_whole(withWholeTemplates(saved()))
    , m_ladders(m_whole)
    , m_roster(std::make_unique<Roster>(
          m_folder.path(), [this](const RosterChange &change) { saveRecordsNamedBy(change); }))
{
    connect(m_roster.get(), &Roster::changed, this, [this] { Q_EMIT changed({}); });
    connect(this, &Project::changed, this, &Project::findProblems);
    findProblems();
}

Project::~Project() = default;

void Project::edit(const QString &label, const Edit &change)
{
    endTrial();
    Content after = m_content;
    change(after);
    const std::vector<RecordKey> keys = changedRecords(m_content, after);
    for (const RecordKey &key : keys) {
        ProjectFolder::requireWritable(m_content, key);
        if (key.kind == RecordKind::Scenario)
            keepChecksWithTheirFighters(after, m_content, key.id);
    }
    if (!keys.empty())
        m_undoStack.push(
            new SwapCommand<Content>(label, m_content, std::move(after),
                                     [this](const Content &content) { setContent(content); }));
}

void Project::editAndSave(const QString &label, const Edit &change)
{
    Content stored = saved();
    change(stored);
    m_folder.save(stored);
    edit(label, change);
    setContent(m_content); // the step may be empty, while what is unsaved has still changed
}

void Project::tryOut(const Edit &change)
{
    Content trial = m_content;
    change(trial);
    std::vector<RecordKey> records = differences(shown(), trial);
    m_trial = std::move(trial);
    announce(std::move(records));
}

void Project::endTrial()
{
    if (const std::optional<Content> trial = std::exchange(m_trial, std::nullopt))
        announce(differences(*trial, m_content));
}

void Project::setContent(const Content &content)
{
    std::vector<RecordKey> records = differences(m_content, content);
    appendAll(records, differences(std::exchange(m_lastSaved, saved()), saved()));
    if (m_trial)
        appendAll(records, differences(*m_trial, content));
    m_content = content;
    m_trial.reset();
    const std::vector<RecordKey> keys = changedRecords(m_folder.content(), m_content);
    m_modified = {keys.begin(), keys.end()};
    announce(records);
    Q_EMIT changed({records});
}

void Project::announce(std::vector<RecordKey> records)
{
    const ProjectChange change{std::move(records)};
    makeWhole(change.records);
    if (change.touchesTrees())
        m_ladders = Ladders(m_whole);
    Q_EMIT shownChanged(change);
}

/// A keystroke in one template leaves the others as they were, which saves taking in their bases.
void Project::makeWhole(const std::vector<RecordKey> &changed)
{
    const auto reachesOthers = [this](const RecordKey &key) {
        return key.kind == RecordKind::Base
               || (isTemplate(key.kind) && !(m_whole.contains(key) && shown().contains(key)));
    };
    if (std::ranges::any_of(changed, reachesOthers)) {
        m_whole = withWholeTemplates(shown());
        return;
    }
    Content before = std::exchange(m_whole, shown());
    for (const RecordKind kind : templateKindsAndBase)
        m_whole.templates(kind) = std::move(before.templates(kind));
    for (const RecordKey &key : changed) {
        if (isTemplate(key.kind))
            m_whole.templates(key.kind).put(wholeTemplate(shown(), key));
    }
}

void Project::findProblems()
{
    const auto find = [content = m_content, path = path(),
                       ofRoster = m_roster->problems(m_content)](const Progress &progress) {
        Problems problems = Names::allProblems(content);
        appendAll(problems, ofRoster);
        CharacterStore store(path, progress); // a connection of this thread's own
        appendAll(problems, checkFights(content, problems, [&](const std::string &name) {
                      return store.load(qs(name));
                  }));
        return problems;
    };
    m_checker.start(find, [this](const Problems &problems) {
        if (std::exchange(m_problems, problems) != problems)
            Q_EMIT problemsChanged();
    });
}

RecordKey Project::create(RecordKind kind, const QString &name)
{
    Names::requireFree(m_content, {kind, {}}, name);
    RecordKey key{kind, Names::newId(m_content, kind, name)};
    edit(tr("Create %1").arg(name.trimmed()), [&](Content &content) {
        visitRecords(content, kind, [&]<class Record>(Records<Record> &list) {
            Record record{.id = key.id, .name = name.trimmed().toStdString()};
            if constexpr (std::is_same_v<Record, Scenario>)
                furnish(record, content.rules());
            list.put(std::move(record));
        });
    });
    return key;
}

RecordKey Project::duplicate(const RecordKey &key)
{
    const QString name = Names::freeName(m_content, key.kind, tr("%1 copy").arg(nameOf(key)));
    RecordKey copyKey{key.kind, Names::newId(m_content, key.kind, name)};
    edit(tr("Duplicate %1").arg(nameOf(key)), [&](Content &content) {
        visitRecords(content, key.kind, [&](auto &list) {
            auto copy = *list.find(key.id);
            copy.id = copyKey.id;
            copy.name = name.toStdString();
            list.put(std::move(copy));
        });
    });
    return copyKey;
}

void Project::remove(const std::vector<RecordKey> &keys)
{
    edit(tr("Delete %1")
             .arg(keys.size() == 1 ? nameOf(keys.front()) : Names::pluralTitle(keys.front().kind)),
         [&](Content &content) {
             for (const RecordKey &key : keys)
                 removeRecord(content, key);
         });
}

QString Project::nameOf(const RecordKey &key) const
{
    if (key.kind == RecordKind::Project)
        return Names::title(key.kind);
    return qs(key.kind == RecordKind::Character ? m_roster->nameOf(key.id) : m_content.nameOf(key));
}

bool Project::contains(const RecordKey &key) const
{
    if (key.kind == RecordKind::Project)
        return key.id.empty();
    return key.kind == RecordKind::Character ? m_roster->contains(key.id) : m_content.contains(key);
}

bool Project::isModified(const RecordKey &key) const
{
    return key.kind == RecordKind::Character ? m_roster->isModified(key.id)
                                             : m_modified.contains(key);
}

bool Project::isModified() const
{
    return isContentModified() || !m_roster->modifiedDrafts().empty();
}

void Project::saveRecordsNamedBy(const RosterChange &change)
{
    if (!isContentModified())
        return;
    if (const Content needed = withRecordsNamedBy(change, saved(), m_content); needed != saved()) {
        m_folder.save(needed);
        setContent(m_content);
    }
}

void Project::saveContent()
{
    m_folder.save(m_content);
    setContent(m_folder.content());
}

QStringList Project::clashesWithDisk() const
{
    QStringList names;
    for (const RecordKey &key :
         changedRecords(m_folder.content(), ProjectFolder(path()).content())) {
        if (m_modified.contains(key))
            names << nameOf(key);
    }
    return names;
}

void Project::reload(bool keepsMine)
{
    ProjectFolder folder(path());
    Content merged = folder.content();
    const std::vector<RecordKey> theirs = changedRecords(m_folder.content(), merged);
    const bool isSame = merged == m_folder.content();
    for (const RecordKey &key : changedRecords(m_folder.content(), m_content)) {
        if (keepsMine || !skillwright::contains(theirs, key))
            takeRecord(merged, m_content, key);
    }
    m_folder = std::move(folder);
    if (isSame)
        return;
    // Older steps hold older files; undoing into them would take back other people's work.
    m_undoStack.clear();
    if (merged == m_folder.content())
        setContent(merged);
    else
        m_undoStack.push(
            new SwapCommand<Content>(tr("Unsaved Edits"), m_folder.content(), merged,
                                     [this](const Content &content) { setContent(content); }));
}

} // namespace skillwright
