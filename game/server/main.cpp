#include <skillwright/engine.h>

#include <filesystem>
#include <fstream>
#include <iostream>

int main(int argc, char **argv)
try {
    using namespace skillwright::api;
    const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
    std::map<std::string, std::string> files;
    for (const auto &file : std::filesystem::recursive_directory_iterator(folder)) {
        if (file.path().extension() == ".json")
            std::getline(std::ifstream(file.path()), files[relative(file, folder).generic_string()],
                         '\0');
    }
    const Game game(files);
    Character mirra = game.makeCharacter("Mirra", "ranger", "thief", "elf");
    const Time now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    for (const std::string &line : game.exercise(mirra, "hunt", Attempt::Failure, now))
        std::cout << line << '\n';
    std::cout << game.fight("arena_duel", 42).winner.value_or("Nobody") << " wins.\n";
} catch (const std::exception &refusal) {
    std::cerr << refusal.what() << '\n';
    return 1;
}
