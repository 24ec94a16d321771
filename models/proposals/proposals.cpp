#include "models/proposals/proposals.h"

#include "models/editing/named_records.h"
#include "models/editing/swap_command.h"
#include "models/strings.h"

namespace skillwright {

Proposals::Proposals(Project &project)
    : QObject(&project)
    , m_project(project)
    , m_folder(project.path())
{}

Proposals &Proposals::of(Project &project)
{
    auto *proposals = project.findChild<Proposals *>({}, Qt::FindDirectChildrenOnly);
    return proposals ? *proposals : *new Proposals(project);
}

const Proposal *Proposals::find(const QString &id) const
{
    const auto found = m_folder.all().find(id);
    return found == m_folder.all().end() ? nullptr : &*found;
}

void Proposals::readAgain()
{
    m_folder = ProposalFolder(m_project.path());
    Q_EMIT changed();
}

/// As it is on disk, so that nobody else's edit to it is lost.
Proposal Proposals::require(const QString &id)
{
    m_folder = ProposalFolder(m_project.path());
    if (!find(id))
        fail(tr("That proposal is no longer there"));
    return *find(id);
}

void Proposals::put(const QString &id, const QString &label,
                    const std::optional<Proposal> &proposal)
{
    using Version = std::optional<Proposal>;
    const Version before = find(id) ? Version(*find(id)) : std::nullopt;
    m_folder.write(id, proposal);
    m_project.undoStack()->push(new SwapCommand<Version>(
        label, before, proposal, [this, id, before, proposal](const Version &version) {
            try {
                m_folder = ProposalFolder(m_project.path());
                const auto isOnDisk = [&](const Version &each) {
                    return find(id) ? each && each->toText() == find(id)->toText() : !each;
                };
                if (!isOnDisk(before) && !isOnDisk(proposal))
                    fail(tr("Someone else has changed the proposal's file, so it is left alone"));
                m_folder.write(id, version);
            } catch (const Error &error) {
                Q_EMIT failed(error.what());
            }
            Q_EMIT changed();
        }));
}

QString Proposals::add(Proposal proposal)
{
    QString id = m_folder.newIdFor(proposal.name);
    proposal.name = proposal.name.simplified();
    put(id, tr("Add the Proposal %1").arg(proposal.name), proposal);
    return id;
}

Proposal Proposals::unsavedEdits() const
{
    Proposal proposal;
    proposal.take(m_project.saved(), m_project.content());
    return proposal;
}

QString Proposals::setAside(const QString &name)
{
    Proposal proposal = unsavedEdits();
    if (proposal.edits.empty())
        fail(tr("The design has no unsaved edits"));
    proposal.name = name;
    QString id = add(proposal);
    m_project.edit(tr("Set Edits Aside"), [&](Content &content) {
        for (const Proposal::Edit &edit : proposal.edits) {
            if (edit.record.kind == RecordKind::Project)
                content.project.rules = m_project.saved().rules();
            else
                takeRecord(content, m_project.saved(), edit.record);
        }
    });
    return id;
}

void Proposals::edit(const QString &id, const QString &label, const Project::Edit &change)
{
    Proposal proposal = require(id);
    const Content before = proposal.appliedTo(m_project.content()).content;
    Content after = before;
    change(after);
    proposal.take(before, after);
    // An edit that is taken back to what it was made from goes, but the design may have moved on.
    proposal.take(proposal.appliedTo(m_project.content()).content, after);
    if (after != before)
        put(id, label, proposal);
}

void Proposals::rename(const QString &id, const QString &name)
{
    Proposal proposal = require(id);
    if (m_folder.idOf(name) != id)
        m_folder.newIdFor(name);
    proposal.name = name.simplified();
    put(id, tr("Rename a Proposal"), proposal);
}

void Proposals::remove(const QString &id)
{
    put(id, tr("Delete the Proposal %1").arg(require(id).name), std::nullopt);
}

void Proposals::apply(const QString &id)
{
    const std::string shown = find(id) ? find(id)->toText() : "";
    const Proposal proposal = require(id);
    if (proposal.toText() != shown) {
        Q_EMIT changed();
        fail(tr("Someone else has just changed the proposal. Look it over, and apply it again"));
    }
    m_project.edit(tr("Apply %1").arg(proposal.name),
                   [&](Content &content) { content = proposal.appliedTo(content).content; });
}

} // namespace skillwright
