// The practical speed limit for the project in duel/: that one fight and nothing else, hard-coded.
//   duel_limit [FIGHTS]
// Prints JSON: one thread's fights a second, and the time to solve the duel and the long duel
// exactly.
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;

std::uint64_t mix(std::uint64_t z)
{
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
}

// Damage is rolled even on a miss and masked out, because a hit is a branch that cannot be
// predicted.
bool firstFighterWins(std::uint64_t fight)
{
    const std::uint64_t key = mix(golden * (fight + 1));
    const auto roll = [key](unsigned sides, unsigned slot) {
        return 1 + int(((mix(key + golden * (slot + 1)) >> 32) * sides) >> 32);
    };
    int first = 60;
    int second = 55;
    for (unsigned slot = 0;; slot += 8) {
        second -= (roll(8, slot + 1) + 3) & -int(roll(20, slot) <= 13);
        if (second <= 0)
            return true;
        first -= (roll(6, slot + 5) + roll(6, slot + 6) + 1) & -int(roll(20, slot + 4) <= 11);
        if (first <= 0)
            return false;
    }
}

// The first fighter's chance from every pair of healths, with the both-miss loop solved in closed
// form.
double solve(int firstHealth, int secondHealth)
{
    constexpr double firstHits = 13 / 20.0;
    constexpr double secondHits = 11 / 20.0;
    constexpr double rounds = 1 / (1 - (1 - firstHits) * (1 - secondHits));
    constexpr double twoDice[] = {0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1};
    const int width = secondHealth + 1;
    std::vector<double> firstToAct((firstHealth + 1) * width);
    std::vector<double> secondToAct(width);
    for (int a = 1; a <= firstHealth; ++a) {
        for (int b = 1; b <= secondHealth; ++b) {
            double dealt = 0;
            double taken = 0;
            for (int damage = 4; damage <= 11; ++damage)
                dealt += damage >= b ? 1 : secondToAct[b - damage];
            for (int sum = 2; sum <= 12 && sum + 1 < a; ++sum)
                taken += twoDice[sum] * firstToAct[(a - sum - 1) * width + b];
            dealt *= firstHits / 8;
            taken *= secondHits / 36;
            firstToAct[a * width + b] = (dealt + (1 - firstHits) * taken) * rounds;
            secondToAct[b] = taken + (1 - secondHits) * firstToAct[a * width + b];
        }
    }
    return firstToAct.back();
}

double secondsFor(auto work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace

int main(int argc, char **argv)
{
    const std::uint64_t fights = argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 10'000'000;
    std::uint64_t wins = 0;
    const double batch = secondsFor([&] {
        for (std::uint64_t fight = 0; fight < fights; ++fight)
            wins += firstFighterWins(fight);
    });
    double duel = 0;
    double longDuel = 0;
    const double duelTime = secondsFor([&] { duel = solve(60, 55); });
    const double longTime = secondsFor([&] { longDuel = solve(600, 550); });
    std::printf(R"({"fights_per_second": %.0f, "share": %.6f, "duel": %.12f, "duel_ms": %.3f, )"
                R"("long_duel": %.12f, "long_duel_ms": %.3f})"
                "\n",
                fights / batch, double(wins) / fights, duel, duelTime * 1e3, longDuel,
                longTime * 1e3);
}
