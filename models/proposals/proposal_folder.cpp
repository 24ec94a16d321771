#include "models/proposals/proposal_folder.h"

#include "models/name_index.h"
#include "models/storage/files.h"
#include "models/storage/text_file.h"
#include "models/strings.h"
#include <QDir>

namespace skillwright {

ProposalFolder::ProposalFolder(const QString &project)
    : m_path(QDir(project).filePath("proposals"))
{
    for (const QFileInfo &file : QDir(m_path).entryInfoList({"*.json"}, QDir::Files)) {
        try {
            m_proposals[file.fileName()] = read(file.filePath());
        } catch (const Error &error) {
            m_faults << error.what();
        }
    }
}

Proposal ProposalFolder::read(const QString &path)
{
    const std::string text = TextFile::read(path).text.toStdString();
    try {
        return Proposal::fromText(text);
    } catch (const Error &error) {
        fail(path + ": " + error.what());
    }
}

QString ProposalFolder::idOf(const QString &name) const
{
    for (const auto &[id, proposal] : m_proposals.asKeyValueRange()) {
        if (nameKey(proposal.name) == nameKey(name))
            return id;
    }
    return {};
}

QString ProposalFolder::newIdFor(const QString &name) const
{
    if (name.trimmed().isEmpty())
        fail(tr("A name is needed"));
    if (!ProposalFolder(QFileInfo(m_path).path()).idOf(name).isEmpty())
        fail(tr("There is a proposal called %1 already").arg(name.trimmed()));
    const QString stem = qs(NameIndex::stemOf(name, RecordKind::Project));
    QString id = stem + ".json";
    for (int number = 2; QDir(m_path).exists(id); ++number)
        id = QString("%1_%2.json").arg(stem).arg(number);
    return id;
}

void ProposalFolder::write(const QString &id, const std::optional<Proposal> &proposal)
{
    QDir().mkpath(m_path);
    Files::apply(
        {{QDir(m_path).filePath(id), proposal ? std::optional(proposal->toText()) : std::nullopt}});
    if (proposal)
        m_proposals[id] = *proposal;
    else
        m_proposals.remove(id);
}

} // namespace skillwright
