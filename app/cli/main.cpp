#include "app/cli/command.h"
#include "engine/core/lists.h"
#include "engine/core/version.h"
#include "models/strings.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

using namespace skillwright;
using namespace skillwright::cli;

namespace {

CLI::App *declare(CLI::App &program, const Command &command)
{
    CLI::App *parent = &program;
    if (!command.group.empty()) {
        const auto found = program.get_subcommands(
            [&](CLI::App *each) { return each->get_name() == command.group; });
        parent = !found.empty()
                     ? found.front()
                     : program.add_subcommand(command.group, "See: " + command.group + " --help")
                           ->require_subcommand(1);
    }
    CLI::App *parser = parent->add_subcommand(command.name, command.help);
    if (command.project == Command::Project::First)
        parser->add_option("PROJECT", "The project's folder")->required();
    for (const Argument &argument : command.arguments) {
        const bool positional = !argument.name.starts_with('-');
        if (!positional && argument.valueName.empty())
            parser->add_flag(argument.name, argument.help);
        else
            parser->add_option(argument.name, argument.help)
                ->type_name(argument.valueName)
                ->multi_option_policy(argument.repeats ? CLI::MultiOptionPolicy::Join
                                                       : CLI::MultiOptionPolicy::Throw)
                ->required((positional && !argument.mayBeLeftOut) || argument.required);
    }
    parser->add_flag("--json")->description("Print one JSON document");
    return parser;
}

Status run(int argc, char **argv, bool json)
{
    CLI::App program("Works on a Skillwright project without a window.", "skillwright-cli");
    program.set_version_flag("--version", "Skillwright " + skillwright::releaseNumber());
    program.add_flag("--json")->description("Print one JSON document");
    program.require_subcommand(0, 1);

    Commands commands;
    for (const auto more :
         {projectCommands, templateCommands, characterCommands, requestCommands, sandboxCommands,
          rosterCommands, fightCommands, reportCommands, oddsCommands, designCommands,
          balanceCommands, exchangeCommands, gameCommands, linkCommands, queueCommands})
        appendAll(commands, more());
    appendAll(commands, systemCommands().all<Command>());
    std::vector<CLI::App *> parsers;
    for (const Command &command : commands)
        parsers.push_back(declare(program, command));

    try {
        program.parse(argc, argv);
    } catch (const CLI::Success &help) {
        program.exit(help);
        return Status::Done;
    }
    for (size_t index = 0; index < commands.size(); ++index) {
        if (!parsers[index]->parsed())
            continue;
        QHash<QString, QString> values;
        for (const CLI::Option *option : parsers[index]->parse_order())
            values[qs(option->get_name())] = qs(option->as<std::string>());
        const bool proposes = values.contains("--request") && !values.contains("--dry-run");
        if (proposes)
            values["--dry-run"] = "true";
        Call call(values, json);
        if (proposes)
            proposeInstead(call);
        return commands[index].run(call);
    }
    throw Error("A command is needed; see --help");
}

} // namespace

int main(int argc, char **argv) // NOLINT(bugprone-exception-escape): only reporting can throw
{
    QCoreApplication::setOrganizationName("Skillwright");
    QCoreApplication::setApplicationName("Skillwright");
    // Known before parsing, so that a mistake in the arguments is reported as JSON too.
    const bool json = std::find(argv, argv + argc, std::string_view("--json")) != argv + argc;
    try {
        return static_cast<int>(run(argc, argv, json));
    } catch (const std::exception &error) {
        Call::say(std::string("skillwright-cli: ") + error.what());
        return static_cast<int>(
            Call({}, json).answer({{"error", error.what()}}, "", Status::Impossible));
    }
}
