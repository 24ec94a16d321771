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
/// std::runtime_error that says why, having changed nothing. Character and Game are values that are
/// cheap to copy, and any number of threads may call their const members at once.
namespace skillwright::api {

using Time = std::chrono::sys_seconds;

/// Such as "1.0.0".
std::string version();

class Character
{
public:
    /// From the text of a file that the editor has exported.
    static Character fromJson(const std::string &text);
    /// The same form, which the editor can import.
    std::string toJson() const;
    std::string name() const;

    /// A fight knows a character by its id, or by its name if it has none.
    std::string id() const;
    void setId(const std::string &id);
    std::string classId() const;
    std::string subclassId() const;
    std::string raceId() const;
    std::map<std::string, int> stats() const;
    /// Items. The first weapon is the one in hand.
    std::vector<std::string> equipment() const;
    void setEquipment(const std::vector<std::string> &items);

private:
    friend class Event;
    friend class Fight;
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

/// A skill as its player sees it: a rank, and no numbers.
struct PlayerLine
{
    std::string name; ///< with a leading period if it branched from another
    std::string rank;
    bool timerRuns = false;
    std::string group;
};

/// A row of the whole tree, closed or not.
struct StaffLine
{
    std::string id;
    std::string name; ///< with a dot for each level of depth: ". . Sneak"
    double curr = 0;
    double st = 0;
    double max = 0;
    std::optional<double> goOn;
    std::string rank;
    bool isHeld = false;
    std::optional<Time> timerEnds;
    std::string group;
};

enum class Attempt { Success, Failure };

struct Check
{
    bool succeeded = false;
    int roll = 0;
    int target = 0;
    std::string working;            ///< for staff: "d20 = 9 vs 11 (Hunt 13, sandstorm -2)"
    std::vector<std::string> lines; ///< what the player is told of a gain and its branches
};

struct FightResult
{
    std::optional<std::string> winner; ///< the side's name; none for a draw
    int rounds = 0;
    std::vector<std::string> narration; ///< as an onlooker reads it
};

struct Odds
{
    std::map<std::string, double> wins; ///< by side
    double draw = 0;
    double rounds = 0; ///< on average
    double margin = 0; ///< of the chances; 0 if they are exact
};

struct Entrant
{
    std::string side;
    Character character;
    std::optional<int> health; ///< if it comes in wounded
};

/// Something that someone in a fight is told.
class Event
{
public:
    int round() const { return m_round; }
    /// As an onlooker reads it. Either text is empty if that reader is told nothing.
    std::string text() const { return m_toOthers; }
    std::string text(const Character &seenBy) const;

private:
    friend class Fight;

    int m_round = 0;
    std::string m_toOthers;
    std::map<std::string, std::string> m_toFighters;
};

struct FighterState
{
    std::string id; ///< its character's
    std::string name;
    std::string side;
    int health = 0;
    int maxHealth = 0;
    bool hasFled = false;
};

struct Command
{
    std::string id;
    std::string name;
    bool isReady = false;
};

/// A fight that goes on a round at a time, under the rules that it began with. Copies of it are the
/// same fight, and any thread may use it.
class Fight
{
public:
    /// The last that has been fought.
    int round() const;
    bool isOver() const;
    /// The side's name. None until it is over, and for a draw.
    std::optional<std::string> winner() const;
    /// In the order in which they came in.
    std::vector<FighterState> fighters() const;

    std::vector<Event> nextRound();

    // These take effect in the next round. One who flees leaves on its turn.
    void join(const Entrant &entrant);
    void flee(const Character &fighter);
    /// Those of the project's sequences that the fighter can ever order, such as a change of
    /// stance.
    std::vector<Command> commands(const Character &fighter) const;
    void command(const Character &fighter, const std::string &id);

    /// A fight learns on copies of its characters.
    bool hasLearned(const Character &fighter) const;
    /// Adds what the fighter has learned, since this was last done, to the character as it now is.
    void handBack(Character &fighter);

    /// The text of a .swreplay, of the rounds so far.
    std::string replay() const;
    /// For Game::resumeFight().
    std::string save() const;

private:
    friend class Game;
    struct Data;
    explicit Fight(std::shared_ptr<Data> data);

    std::shared_ptr<Data> m_data;
};

enum class Kind { Class, Subclass, Race, Skill, Item };

class Game
{
public:
    /// From the text of a project's files, by their paths within its folder, such as
    /// "classes/ranger.json". Other files are passed over. A project with errors is refused.
    explicit Game(const std::map<std::string, std::string> &files);

    std::string name() const;
    std::chrono::seconds lengthOfRound() const;
    /// By id.
    std::map<std::string, std::string> names(Kind kind) const;
    /// The id for an id or a name, whatever its capitals, spaces and hyphens.
    std::optional<std::string> find(Kind kind, const std::string &word) const;
    /// The designers' own fields of a record, as a JSON object. One that has no value is null.
    std::string fields(Kind kind, const std::string &id) const;
    /// The groups of skills, in the designers' order.
    std::vector<std::string> groups() const;
    /// The files as the editor publishes them, which is without scenarios.
    std::map<std::string, std::string> bundle() const;
    /// It is the same for two games just when their bundles are.
    std::string digest() const;

    /// Any of the three templates may be left empty. A pairing that the designers have barred is
    /// refused, unless `insist`.
    Character makeCharacter(const std::string &name, const std::string &classId,
                            const std::string &subclassId = {}, const std::string &raceId = {},
                            bool insist = false) const;
    /// Whether none of the three bars another.
    bool allows(const std::string &classId, const std::string &subclassId = {},
                const std::string &raceId = {}) const;
    /// In the order of its tree. One that is held in a tool counts while the tool is carried.
    std::vector<KnownSkill> skillsOf(const Character &character) const;
    std::vector<PlayerLine> playerSheet(const Character &character, Time now) const;
    std::vector<StaffLine> staffSheet(const Character &character) const;
    int maxHealthOf(const Character &character) const;

    // These two return what the player is told of a gain and its branches; nothing, if there is
    // none.
    std::vector<std::string> exercise(Character &character, const std::string &skill,
                                      Attempt attempt, Time now) const;
    /// Refused unless the teacher has the higher Curr.
    std::vector<std::string> teach(Character &pupil, const Character &teacher,
                                   const std::string &skill, Time now) const;
    /// Rolls the die that the seed gives, and exercises the skill by the result. The modifiers go
    /// by their reasons.
    Check check(Character &character, const std::string &skill,
                const std::map<std::string, int> &modifiers, std::uint64_t seed, Time now) const;

    // The texts of these four are JSON objects. Attributes go by their names in the project's
    // mapping.
    std::string mapping() const;
    Character fromAttributes(const std::string &name, const std::string &attributes) const;
    std::string toAttributes(const Character &character) const;
    /// What a patch holds, to turn one that came from fromAttributes() into the other.
    std::string changesBetween(const Character &read, const Character &wanted) const;

    /// The fight that the editor shows for that seed and index. Stored characters that the scenario
    /// names are looked for in `cast`, by id or by name, in which A to Z may have either case.
    FightResult fight(const std::string &scenario, std::uint64_t seed,
                      const std::vector<Character> &cast = {}, std::uint64_t index = 0) const;
    Odds odds(const std::string &scenario, const std::vector<Character> &cast = {}) const;
    Odds odds(const std::vector<Entrant> &entrants) const;

    Fight startFight(const std::vector<Entrant> &entrants, std::uint64_t seed, Time now,
                     bool learning = true) const;
    /// Refused unless this game has the digest() of the one in which it began.
    Fight resumeFight(const std::string &saved) const;

private:
    friend class Fight;
    struct Data;

    std::shared_ptr<const Data> m_data;
};

} // namespace skillwright::api
