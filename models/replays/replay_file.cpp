#include "models/replays/replay_file.h"

#include "engine/replays/fight_json.h"
#include "models/storage/files.h"
#include "models/storage/output.h"
#include "models/strings.h"

namespace skillwright {
void ReplayFile::write(const QString &path, const LoggedFight &fight,
                       const std::string &projectName, const std::optional<FightCondition> &sought)
{
    const auto requireRoom = [](size_t bytes) {
        if (bytes > Files::mostMegabytes << 20)
            fail(
                tr("This fight's replay would be over the limit of %1 MB, and could not be opened. "
                   "Lower the scenario's round limit")
                    .arg(Files::mostMegabytes));
    };
    // Measured piece by piece first, since the whole takes ten times its size to make.
    size_t bytes = 0;
    for (const Event &event : fight.log.events)
        requireRoom(bytes += eventJson(event, fight).dump().size());
    for (const Roll &roll : fight.log.rolls)
        requireRoom(bytes += rollJson(roll).dump().size());
    const std::string text = replayText(fight, projectName, sought);
    requireRoom(text.size());
    Output::write(path, text);
}

Replay ReplayFile::read(const QString &path)
{
    const std::string text = Files::read(path);
    try {
        return parseReplay(text);
    } catch (const Error &error) {
        fail(tr("%1 cannot be opened as a replay. %2").arg(path, error.what()));
    }
}

} // namespace skillwright
