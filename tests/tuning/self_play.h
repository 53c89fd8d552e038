// What the self-play of both games shares: judging, and finding pairs to learn from.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <random>
#include <vector>

using Set = uint64_t;  // A bit for each card.
constexpr Set ALL = (1ull << 52) - 1;
constexpr int TRAITS = 80;  // Room for those of either game.
constexpr float WON = 1e6;

inline int count(Set cards) { return __builtin_popcountll(cards); }
inline int place(Set cards) { return __builtin_ctzll(cards); }
inline Set lowest(Set cards) { return cards & -cards; }
inline Set tally(int n) { return (1ull << n) - 1; }
inline Set every_card_if(bool condition) { return condition ? ALL : 0; }
inline float chance_of(float log_odds) { return 1 / (1 + std::exp(-log_odds)); }

struct Traits {
  Set sets[TRAITS];
  int matching(const int *pattern) const {
    return count(sets[pattern[0]] & sets[pattern[1]] & sets[pattern[2]] & sets[pattern[3]]);
  }
};

// A trait's number is its place among those that the game notices. `list_names` gives their names.
template <class Game, class State> Traits traits_of(Game &game, const State &state) {
  Traits traits;
  Set *next = traits.sets;
  game.notice(state, [&](const char *, Set cards) { *next++ = cards; });
  std::fill(next, traits.sets + TRAITS, 0);
  return traits;
}

// A position that the expert could play to, and the end of the line that it is judged by.
template <class State> struct Choice { State state, judged; float worth; };

// Filled in by self_play.py.
struct Run {
  int pattern_count;
  const int (*patterns)[4];
  const float *weights;
  int draw, redeals, effort, seed, games, room;
  float heat;  // How far behind a choice may be and still be tried as a rival.
  Traits (*pairs)[2];  // Of two choices on the same deal, the first won and the second lost.
  int pair_count, wins;
  long weighed;

  float worth(const Traits &traits) {
    weighed++;
    float total = 0;
    for (int i = 0; i < pattern_count; i++) total += weights[i] * traits.matching(patterns[i]);
    return total;
  }

  // Play one game. At close calls play a rival choice out too, and keep the pair if just one wins.
  template <class Game> void play(Game game, std::minstd_rand &chance) {
    struct Fork { Game rival; Traits chosen, rejected; };
    std::vector<Fork> forks;
    std::vector<Set> line;
    auto uniform = [&] { return (chance() % 65536 + 0.5f) / 65536; };
    auto by_worth = [](auto &a, auto &b) { return a.worth < b.worth; };
    for (auto choices = game.choices(); !choices.empty(); choices = game.choices()) {
      auto best = std::max_element(choices.begin(), choices.end(), by_worth);
      auto chosen = *best;
      choices.erase(best);
      if (room && !choices.empty()) {
        for (auto &choice : choices) choice.worth -= heat * std::log(-std::log(uniform()));
        auto rival = *std::max_element(choices.begin(), choices.end(), by_worth);
        if (uniform() < 0.05f + 2 * chance_of((rival.worth - chosen.worth) / heat)) {
          forks.push_back({game, traits_of(game, chosen.judged), traits_of(game, rival.judged)});
          forks.back().rival.go_to(rival.state);
        }
      }
      game.go_to(chosen.state);
      line.push_back(game.key());
    }
    wins += game.won();
    for (auto &[rival, chosen, rejected] : forks) {
      bool rejoined = false;
      while (!(rejoined = std::count(line.begin(), line.end(), rival.key()))) {
        auto choices = rival.choices();
        if (choices.empty()) break;
        rival.go_to(std::max_element(choices.begin(), choices.end(), by_worth)->state);
      }
      if (rejoined || rival.won() == game.won() || pair_count == room) continue;
      pairs[pair_count][!game.won()] = chosen, pairs[pair_count][game.won()] = rejected;
      pair_count++;
    }
  }

  template <class Game> void play_shuffles() {
    for (int number = 0; number < games; number++) {
      std::minstd_rand chance((uint64_t(seed) << 32 | number) * 0x9E3779B97F4A7C15ull >> 33);
      int pack[52];
      for (int i = 0; i < 52; i++) pack[i] = i;
      for (int i = 51; i; i--) std::swap(pack[i], pack[chance() % (i + 1)]);
      play(Game(*this, pack), chance);
    }
  }
};

template <class Game> void list_names(void (*take)(const char *)) {
  Run run{};
  int pack[52];
  for (int i = 0; i < 52; i++) pack[i] = i;
  Game game(run, pack);
  game.notice(game.now, [&](const char *name, Set) { take(name); });
}

// For each pair and pattern, how many more cards match in the winner than in the loser.
extern "C" void leads(const Traits (*pairs)[2], int size, const int (*patterns)[4], int width,
                      int8_t *leads) {
  for (int s = 0; s < size; s++)
    for (int i = 0; i < width; i++)
      *leads++ = pairs[s][0].matching(patterns[i]) - pairs[s][1].matching(patterns[i]);
}

// How much of the present weights' error each pattern could explain by itself.
extern "C" void promise(const Traits (*pairs)[2], int size, const int (*patterns)[4], int width,
                        const float *errors, float *scores) {
  constexpr int BLOCK = 128;
  static Set won[TRAITS][BLOCK], lost[TRAITS][BLOCK];
  std::vector<float> slopes(width), squares(width, 30);
  for (int start = 0; start + BLOCK <= size; start += BLOCK) {
    for (int s = 0; s < BLOCK; s++)
      for (int t = 0; t < TRAITS; t++)
        won[t][s] = pairs[start + s][0].sets[t], lost[t][s] = pairs[start + s][1].sets[t];
    for (int i = 0; i < width; i++) {
      auto [a, b, c, d] = patterns[i];
      float slope = 0, square = 0;
      for (int s = 0; s < BLOCK; s++) {
        float more = count(won[a][s] & won[b][s] & won[c][s] & won[d][s]) - count(lost[a][s] & lost[b][s] & lost[c][s] & lost[d][s]);
        slope += more * errors[start + s], square += more * more;
      }
      slopes[i] += slope, squares[i] += square;
    }
  }
  for (int i = 0; i < width; i++) scores[i] = slopes[i] * slopes[i] / squares[i];
}
