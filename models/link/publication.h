#pragma once

#include "engine/game/bundle.h"
#include "models/link/link_client.h"
#include <QStringList>

namespace skillwright {

class CharacterStore;

/// A version of the project, set beside the one that the game has, and ready to replace that.
class Publication
{
    Q_DECLARE_TR_FUNCTIONS(Publication)
public:
    /// Throws an Error if the content has errors.
    static Publication of(const Content &content, LinkClient &client, CharacterStore &store,
                          const Progress &progress = {});
    /// For going back to a version that the game has had.
    static Publication ofVersion(int number, LinkClient &client, CharacterStore &store,
                                 const Progress &progress = {});

    /// Whether the game has just this already.
    bool isInForce() const { return m_isInForce; }
    /// What would change in the game, a line each.
    const QStringList &changes() const { return m_changes; }

    /// Returns the new version's number. The game refuses if anyone has published since the review.
    int publish(LinkClient &client, const QString &note, const Progress &progress = {}) const;

private:
    Publication(Bundle files, LinkClient &client, CharacterStore &store, const Progress &progress);

    Bundle m_files;
    std::optional<int> m_replaces;
    bool m_isInForce = false;
    QStringList m_changes;
};

} // namespace skillwright
