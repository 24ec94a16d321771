#include <skillwright/engine.h>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <cmath>
#include <random>

// The module skillwright._engine, which binds the installed header and nothing else. Its names are
// described in skillwright/_engine.pyi.

namespace py = pybind11;
using namespace py::literals;
using namespace skillwright::api;

namespace {

using Seed = std::optional<std::uint64_t>;
using Unlocked = py::call_guard<py::gil_scoped_release>;

py::object helper(const char *name)
{
    return py::module_::import("skillwright._plain").attr(name);
}

/// None is now.
Time timeOf(const py::object &time)
{
    if (time.is_none())
        return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    const bool isNumber = py::isinstance<py::int_>(time) || py::isinstance<py::float_>(time);
    const auto seconds = (isNumber ? time : helper("seconds_of")(time)).cast<double>();
    constexpr double year9000 = 2.2e11;
    if (!(seconds >= 0 && seconds < year9000))
        throw std::runtime_error("A time must lie between the years 1970 and 9000");
    return Time(std::chrono::seconds(static_cast<std::int64_t>(std::floor(seconds))));
}

std::uint64_t seedOr(Seed seed)
{
    // Not a generator, whose next number a player could work out from the last few.
    // The default source is the processor's, which takes longer than a whole check.
    static std::random_device entropy("/dev/urandom");
    return seed ? *seed : std::uint64_t{entropy()} << 32 | entropy();
}

Kind kindCalled(const std::string &word)
{
    static const std::map<std::string, Kind> kinds{{"class", Kind::Class},
                                                   {"subclass", Kind::Subclass},
                                                   {"race", Kind::Race},
                                                   {"skill", Kind::Skill},
                                                   {"item", Kind::Item}};
    if (const auto found = kinds.find(word); found != kinds.end())
        return found->second;
    throw std::runtime_error("The kind must be class, subclass, race, skill or item, not '" + word
                             + "'");
}

std::vector<Entrant> entrantsOf(const py::dict &sides, const py::dict &health)
{
    std::vector<Entrant> entrants;
    for (const auto &[side, fighters] : sides) {
        for (const py::handle fighter : fighters) {
            if (!py::isinstance<py::str>(side) || !py::isinstance<Character>(fighter))
                throw py::type_error(
                    "The sides must be a dictionary of lists of characters, by name");
            entrants.push_back({side.cast<std::string>(), fighter.cast<Character>(),
                                health.contains(fighter)
                                    ? health[fighter].cast<std::optional<int>>()
                                    : std::nullopt});
        }
    }
    return entrants;
}

Character withNewId(Character character)
{
    character.setId(py::str(py::module_::import("uuid").attr("uuid4")()));
    return character;
}

py::object parsed(const std::string &json)
{
    return py::module_::import("json").attr("loads")(json);
}

void bindValues(py::module_ &module)
{
    py::class_<Character>(module, "Character")
        .def_static("from_json", &Character::fromJson, "text"_a)
        .def("to_json", &Character::toJson)
        .def("__copy__", [](const Character &self) { return self; })
        .def("__repr__", [](const Character &self) { return "<Character " + self.name() + '>'; })
        .def_property("id", &Character::id, &Character::setId)
        .def_property_readonly("name", &Character::name)
        .def_property_readonly("char_class", &Character::classId)
        .def_property_readonly("subclass", &Character::subclassId)
        .def_property_readonly("race", &Character::raceId)
        .def_property_readonly("stats", &Character::stats)
        .def_property("equipment", &Character::equipment, &Character::setEquipment);
    py::class_<KnownSkill>(module, "KnownSkill")
        .def_readonly("id", &KnownSkill::id)
        .def_readonly("name", &KnownSkill::name)
        .def_readonly("curr", &KnownSkill::curr)
        .def_readonly("rank", &KnownSkill::rank);
    py::class_<PlayerLine>(module, "PlayerLine")
        .def_readonly("name", &PlayerLine::name)
        .def_readonly("rank", &PlayerLine::rank)
        .def_readonly("timer_runs", &PlayerLine::timerRuns)
        .def_readonly("group", &PlayerLine::group);
    py::class_<StaffLine>(module, "StaffLine")
        .def_readonly("id", &StaffLine::id)
        .def_readonly("name", &StaffLine::name)
        .def_readonly("curr", &StaffLine::curr)
        .def_readonly("st", &StaffLine::st)
        .def_readonly("max", &StaffLine::max)
        .def_readonly("go_on", &StaffLine::goOn)
        .def_readonly("rank", &StaffLine::rank)
        .def_readonly("is_held", &StaffLine::isHeld)
        .def_readonly("group", &StaffLine::group)
        .def_property_readonly("timer_ends", [](const StaffLine &self) {
            return self.timerEnds ? std::optional(self.timerEnds->time_since_epoch().count())
                                  : std::nullopt;
        });
    py::class_<Check>(module, "Check")
        .def("__bool__", [](const Check &self) { return self.succeeded; })
        .def_readonly("succeeded", &Check::succeeded)
        .def_readonly("roll", &Check::roll)
        .def_readonly("target", &Check::target)
        .def_readonly("working", &Check::working)
        .def_readonly("lines", &Check::lines);
    py::class_<FightResult>(module, "FightResult")
        .def_readonly("winner", &FightResult::winner)
        .def_readonly("rounds", &FightResult::rounds)
        .def_readonly("narration", &FightResult::narration);
    py::class_<Odds>(module, "Odds")
        .def_readonly("wins", &Odds::wins)
        .def_readonly("draw", &Odds::draw)
        .def_readonly("rounds", &Odds::rounds)
        .def_readonly("margin", &Odds::margin);
}

void bindFights(py::module_ &module)
{
    py::class_<Event>(module, "Event")
        .def_property_readonly("round", &Event::round)
        .def(
            "text",
            [](const Event &self, const Character *seenBy) {
                return seenBy ? self.text(*seenBy) : self.text();
            },
            "seen_by"_a = py::none());
    py::class_<FighterState>(module, "FighterState")
        .def_readonly("id", &FighterState::id)
        .def_readonly("name", &FighterState::name)
        .def_readonly("side", &FighterState::side)
        .def_readonly("health", &FighterState::health)
        .def_readonly("max_health", &FighterState::maxHealth)
        .def_readonly("has_fled", &FighterState::hasFled);
    py::class_<Command>(module, "Command")
        .def_readonly("id", &Command::id)
        .def_readonly("name", &Command::name)
        .def_readonly("is_ready", &Command::isReady);
    py::class_<Fight>(module, "Fight")
        .def_property_readonly("round", &Fight::round)
        .def_property_readonly("is_over", &Fight::isOver)
        .def_property_readonly("winner", &Fight::winner)
        .def_property_readonly("fighters", &Fight::fighters)
        .def("next_round", &Fight::nextRound)
        .def(
            "join",
            [](Fight &self, const Character &character, const std::string &side,
               std::optional<int> health) { self.join({side, character, health}); },
            "character"_a, "side"_a, py::kw_only(), "health"_a = py::none())
        .def("flee", &Fight::flee, "fighter"_a)
        .def("commands", &Fight::commands, "fighter"_a)
        .def("command", &Fight::command, "fighter"_a, "command"_a)
        .def("has_learned", &Fight::hasLearned, "fighter"_a)
        .def("hand_back", &Fight::handBack, "fighter"_a)
        .def("replay", &Fight::replay, Unlocked())
        .def("save", &Fight::save, Unlocked());
}

void bindContent(py::class_<Game> &game)
{
    using Files = std::map<std::string, std::string>;
    game.def(py::init([](const Files &files) {
                 const py::gil_scoped_release unlocked;
                 return Game(files);
             }),
             "files"_a)
        .def_static(
            "open",
            [](const py::object &folder) {
                return py::type::of<Game>()(helper("files_in")(folder));
            },
            "folder"_a)
        .def_property_readonly("name", &Game::name)
        .def_property_readonly("round_seconds",
                               [](const Game &self) { return self.lengthOfRound().count(); })
        .def_property_readonly("digest", &Game::digest)
        .def_property_readonly("groups", &Game::groups)
        .def(
            "fields",
            [](const Game &self, const std::string &kind, const std::string &id) {
                return parsed(self.fields(kindCalled(kind), id));
            },
            "kind"_a, "id"_a)
        .def_property_readonly("mapping", [](const Game &self) { return parsed(self.mapping()); })
        .def("bundle", &Game::bundle, Unlocked())
        .def(
            "names",
            [](const Game &self, const std::string &kind) { return self.names(kindCalled(kind)); },
            "kind"_a)
        .def(
            "find",
            [](const Game &self, const std::string &kind, const std::string &word) {
                return self.find(kindCalled(kind), word);
            },
            "kind"_a, "word"_a);
}

void bindCharacters(py::class_<Game> &game)
{
    using Word = std::optional<std::string>;
    const auto now = "now"_a = py::none();
    game.def(
            "make_character",
            [](const Game &self, const std::string &name, const Word &classId, const Word &subclass,
               const Word &race, bool insist) {
                return withNewId(self.makeCharacter(
                    name, classId.value_or(""), subclass.value_or(""), race.value_or(""), insist));
            },
            "name"_a, "char_class"_a = py::none(), "subclass"_a = py::none(), "race"_a = py::none(),
            py::kw_only(), "insist"_a = false)
        .def(
            "allows",
            [](const Game &self, const Word &classId, const Word &subclass, const Word &race) {
                return self.allows(classId.value_or(""), subclass.value_or(""), race.value_or(""));
            },
            "char_class"_a = py::none(), "subclass"_a = py::none(), "race"_a = py::none())
        .def("skills", &Game::skillsOf, "character"_a)
        .def(
            "player_sheet",
            [](const Game &self, const Character &character, const py::object &time) {
                return self.playerSheet(character, timeOf(time));
            },
            "character"_a, py::kw_only(), now)
        .def("staff_sheet", &Game::staffSheet, "character"_a)
        .def("max_health", &Game::maxHealthOf, "character"_a)
        .def(
            "exercise",
            [](const Game &self, Character &character, const std::string &skill, bool success,
               const py::object &time) {
                return self.exercise(character, skill,
                                     success ? Attempt::Success : Attempt::Failure, timeOf(time));
            },
            "character"_a, "skill"_a, "success"_a, now)
        .def(
            "teach",
            [](const Game &self, Character &pupil, const Character &teacher,
               const std::string &skill,
               const py::object &time) { return self.teach(pupil, teacher, skill, timeOf(time)); },
            "pupil"_a, "teacher"_a, "skill"_a, now)
        .def(
            "check",
            [](const Game &self, Character &character, const std::string &skill,
               const std::optional<std::map<std::string, int>> &modifiers, Seed seed,
               const py::object &time) {
                return self.check(character, skill,
                                  modifiers.value_or(std::map<std::string, int>()), seedOr(seed),
                                  timeOf(time));
            },
            "character"_a, "skill"_a, "modifiers"_a = py::none(), py::kw_only(),
            "seed"_a = py::none(), now)
        .def(
            "from_attributes",
            [](const Game &self, const std::string &name, const py::object &attributes) {
                return withNewId(
                    self.fromAttributes(name, helper("json_of")(attributes).cast<std::string>()));
            },
            "name"_a, "attributes"_a)
        .def(
            "to_attributes",
            [](const Game &self, const Character &character) {
                return parsed(self.toAttributes(character));
            },
            "character"_a)
        .def(
            "changes_between",
            [](const Game &self, const Character &read, const Character &wanted) {
                return parsed(self.changesBetween(read, wanted));
            },
            "read"_a, "wanted"_a);
}

void bindCombat(py::class_<Game> &game)
{
    using Cast = std::vector<Character>;
    game.def("fight", &Game::fight, "scenario"_a, "seed"_a, "cast"_a = Cast(), "index"_a = 0,
             Unlocked())
        .def("odds", py::overload_cast<const std::string &, const Cast &>(&Game::odds, py::const_),
             "scenario"_a, "cast"_a = Cast(), Unlocked())
        .def(
            "odds",
            [](const Game &self, const py::dict &sides) {
                const std::vector<Entrant> entrants = entrantsOf(sides, {});
                const py::gil_scoped_release unlocked;
                return self.odds(entrants);
            },
            "sides"_a)
        .def(
            "start_fight",
            [](const Game &self, const py::dict &sides, Seed seed, const py::object &time,
               bool learning, const std::optional<py::dict> &health) {
                return self.startFight(entrantsOf(sides, health.value_or(py::dict())), seedOr(seed),
                                       timeOf(time), learning);
            },
            "sides"_a, "seed"_a = py::none(), py::kw_only(), "now"_a = py::none(),
            "learning"_a = true, "health"_a = py::none())
        .def("resume_fight", &Game::resumeFight, "saved"_a, Unlocked());
}

} // namespace

PYBIND11_MODULE(_engine, module)
{
    module.attr("version") = version();
    py::register_local_exception_translator(
        [](std::exception_ptr thrown) { // NOLINT(performance-unnecessary-value-param)
            try {
                std::rethrow_exception(thrown);
            } catch (const py::builtin_exception &) {
                throw;
            } catch (const std::runtime_error &refusal) {
                PyErr_SetString(helper("Refusal").ptr(), refusal.what());
            }
        });
    bindValues(module);
    bindFights(module);
    py::class_<Game> game(module, "Game");
    bindContent(game);
    bindCharacters(game);
    bindCombat(game);
}
