#include "models/link/publication.h"

#include "engine/records/json_node.h"
#include "models/design/content_changes.h"
#include "models/design/ripple_report.h"
#include "models/link/game_records.h"
#include "models/storage/character_store.h"
#include "models/strings.h"
#include <nlohmann/json.hpp>
#include <utility>

namespace skillwright {

Publication Publication::of(const Content &content, LinkClient &client, CharacterStore &store,
                            const Progress &progress)
{
    // What could not be read would pass for deleted.
    for (const Problem &problem : content.unreadable) {
        if (problem.record.kind != RecordKind::Scenario)
            fail(
                tr("%1 could not be read: %2").arg(qs(fileOf(problem.record)), qs(problem.text())));
    }
    return {bundleOf(content), client, store, progress};
}

Publication Publication::ofVersion(int number, LinkClient &client, CharacterStore &store,
                                   const Progress &progress)
{
    return {GameRecords::filesOfVersion(client, number, progress), client, store, progress};
}

Publication::Publication(Bundle files, LinkClient &client, CharacterStore &store,
                         const Progress &progress)
    : m_files(std::move(files))
{
    const Content after = contentOf(m_files);
    m_replaces = client.greet(progress).content;
    m_isInForce = client.game().digest == digestOf(m_files);
    if (!m_replaces) {
        m_changes << tr("The game gets its first rules, with %1 skills and %2 classes.")
                         .arg(after.idsOf(RecordKind::Skill).size())
                         .arg(after.idsOf(RecordKind::Class).size());
    } else if (!m_isInForce) {
        const Content before =
            contentOf(GameRecords::filesOfVersion(client, *m_replaces, progress));
        m_changes =
            ContentChanges::between(before, after, RippleReport(before, after, store, progress));
        for (const std::string &skill : before.idsOf(RecordKind::Skill)) {
            if (const size_t count = after.skills.contains(skill)
                                         ? 0
                                         : store.keysUsing(RecordKind::Skill, skill).size();
                count > 0)
                m_changes.prepend(
                    tr("Characters who cannot see or use %1 until it is published again: %2")
                        .arg(qs(before.skills.nameOf(skill)), QString::number(count)));
        }
    }
}

int Publication::publish(LinkClient &client, const QString &note, const Progress &progress) const
{
    const Json answer = client.call("publish",
                                    {{"files", m_files},
                                     {"replaces", m_replaces ? Json(*m_replaces) : Json()},
                                     {"note", note.toStdString()}},
                                    progress);
    return JsonNode(answer)["number"].whole(0);
}

} // namespace skillwright
