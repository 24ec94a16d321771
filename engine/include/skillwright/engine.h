#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

/// Skillwright's rules, for a game server. A program that compiles against this header will compile
/// against every later release, and give the same results unless one of them was wrong.
///
/// Text is UTF-8, and skills, templates and scenarios go by their ids. Whatever is refused throws a
/// std::runtime_error that says why, having changed nothing. Both classes are values that are cheap
/// to copy, and any number of threads may call their const members at once.
namespace skillwright::api {

using Time = std::chrono::sys_seconds;

class Character
{
public:
    /// From the text of a file that the editor has exported.
    static Character fromJson(const std::string &text);
    /// The same form, which the editor can import.
    std::string toJson() const;
    std::string name() const;

private:
    friend class Game;
    struct Data;
    explicit Character(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> m_data;
};

struct KnownSkill
{
    std::string id;
    std::string name;
    double curr = 0;
    std::string rank;
};

enum class Attempt { Success, Failure };

struct FightResult
{
    std::optional<std::string> winner; ///< the side's name; none for a draw
    int rounds = 0;
    std::vector<std::string> narration; ///< as an onlooker reads it
};

class Game
{
public:
    /// From the text of a project's files, by their paths within its folder, such as
    /// "classes/ranger.json". Other files are passed over. A project with errors is refused.
    explicit Game(const std::map<std::string, std::string> &files);

    /// Any of the three templates may be left empty.
    Character makeCharacter(const std::string &name, const std::string &classId,
                            const std::string &subclassId = {},
                            const std::string &raceId = {}) const;
    /// In the order of its tree. One that is held in a tool counts while the tool is carried.
    std::vector<KnownSkill> skillsOf(const Character &character) const;

    // These two return what the player is told of a gain and its branches; nothing, if there is
    // none.
    std::vector<std::string> exercise(Character &character, const std::string &skill,
                                      Attempt attempt, Time now) const;
    /// Refused unless the teacher has the higher Curr.
    std::vector<std::string> teach(Character &pupil, const Character &teacher,
                                   const std::string &skill, Time now) const;

    /// The fight that the editor shows for that seed and index. Stored characters that the scenario
    /// names are looked for in `cast`, by id or by name, in which A to Z may have either case.
    FightResult fight(const std::string &scenario, std::uint64_t seed,
                      const std::vector<Character> &cast = {}, std::uint64_t index = 0) const;

private:
    struct Data;

    std::shared_ptr<const Data> m_data;
};

} // namespace skillwright::api
