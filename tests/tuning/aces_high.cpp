// The Aces High expert again, fast enough to learn from. Names follow the Python.
#include <cstring>
#include <utility>

#include "self_play.h"

// A card is 4 * height + suit.
constexpr Set ACES = 15ull << 48;

Set beaten_by(Set cards) {
  cards >>= 4;
  cards |= cards >> 4, cards |= cards >> 8, cards |= cards >> 16;
  return cards | cards >> 32;
}

Set beating(Set cards) {
  cards <<= 4;
  cards |= cards << 4, cards |= cards << 8, cards |= cards << 16;
  return (cards | cards << 32) & ALL;
}

struct Piles {
  uint8_t cards[4][14], sizes[4];
  int size() const { return sizes[0] + sizes[1] + sizes[2] + sizes[3]; }
  Set top(int pile) const { return sizes[pile] ? 1ull << cards[pile][sizes[pile] - 1] : 0; }
  void push(int pile, int card) { cards[pile][sizes[pile]++] = card; }
  int pop(int pile) { return std::exchange(cards[pile][--sizes[pile]], 0); }
  bool operator==(const Piles &other) const { return !std::memcmp(this, &other, sizeof other); }

  Set beaten() const {
    Set tops = top(0) | top(1) | top(2) | top(3);
    return tops & beaten_by(tops);
  }

  void discard(Set spared) {
    while (Set going = beaten() & ~spared)
      for (int pile = 0; pile < 4; pile++) if (top(pile) & going) pop(pile);
  }

  Piles drawn(const int *four) const {
    Piles piles = *this;
    for (int pile = 0; pile < 4; pile++) piles.push(pile, four[pile]);
    return piles;
  }

  std::vector<Piles> outcomes(Set keepable) const {
    std::vector<Piles> found;
    auto reach = [&](Piles piles) {
      piles.discard(keepable);
      if (!std::count(found.begin(), found.end(), piles)) found.push_back(piles);
    };
    reach(*this);
    for (size_t i = 0; i < found.size(); i++) {
      Piles piles = found[i];
      Set beaten = piles.beaten();
      int gap = std::find(piles.sizes, piles.sizes + 4, 0) - piles.sizes;
      for (int source = 0; source < 4; source++) {
        Piles child = piles;
        if (piles.top(source) & beaten) child.pop(source);
        else if (gap < 4 && piles.sizes[source] > 1) child.push(gap, child.pop(source));
        else continue;
        reach(child);
      }
    }
    return found;
  }

  bool can_be_cleared() const {
    Piles piles = *this;
    piles.discard(0);
    if (piles.size() == 4) return true;
    if (!std::count(piles.sizes, piles.sizes + 4, 0)) return false;
    for (Piles &end : piles.outcomes(0)) if (end.size() == 4) return true;
    return false;
  }
};

struct Game {
  Run &run;
  const int *pack;
  int dealt = 0;
  Set unseen = ALL;
  Piles now{};

  Game(Run &run, const int *pack) : run(run), pack(pack) { go_to(now); }

  void go_to(const Piles &piles) {
    now = piles.drawn(pack + dealt);
    for (int i = 0; i < 4; i++) unseen ^= 1ull << pack[dealt++];
  }

  bool won() { return !unseen && now.can_be_cleared(); }

  Set key() {
    Set key = dealt;
    for (int pile = 0; pile < 4; pile++)
      for (int i = 0; i <= now.sizes[pile]; i++) key = key * 0x9E3779B97F4A7C15ull + now.cards[pile][i] + 1;
    return key;
  }

  // Each trait goes by its name in evaluation.traits.
  template <class Note> void notice(const Piles &piles, Note note) {
    Set hopes[5] = {beaten_by(unseen)}, plain = ALL & ~ACES, useful = beating(unseen);
    for (int n = 1; n < 5; n++) hopes[n] = beaten_by(unseen & hopes[n - 1]);
    Set sets[4] = {}, table = 0, tops = 0, floors = 0, deep = 0, raised = 0, shortest = 0, aceless = 0;
    Set on_better = 0, under_better = 0, on_ace = 0, under_ace = 0, sealed = 0, by_other = 0, by_floor = 0;
    for (int pile = 0; pile < 4; pile++) {
      Set &beneath = sets[pile];
      for (int i = 0, size = piles.sizes[pile]; i < size; i++) {
        Set card = 1ull << piles.cards[pile][i];
        if (i == 0) floors |= card;
        if (i >= 2) raised |= card;
        if (i < size - 2) deep |= card;
        on_better |= card & beaten_by(beneath), under_better |= beneath & beaten_by(card);
        if (beneath & ACES) on_ace |= card;
        if (card & ACES) under_ace |= beneath;
        if (card & ~hopes[0]) sealed |= beneath;
        beneath |= card;
      }
      table |= beneath, tops |= piles.top(pile);
    }
    for (Set pile : sets) {
      by_other |= pile & beaten_by(table ^ pile), by_floor |= pile & beaten_by(floors & ~pile);
      if (!(pile & ACES)) aceless |= pile;
      if (count(pile) == *std::min_element(piles.sizes, piles.sizes + 4)) shortest |= pile;
    }
    int left = count(unseen), strays = count(table & plain);
    note("any", ALL);
    note("table", table);
    note("unseen", unseen);
    note("top", tops);
    note("floor", floors);
    note("covered", table ^ tops);
    note("deep", deep);
    note("stacked", table ^ floors);
    note("raised", raised);
    note("shortest", shortest);
    note("aceless", aceless);
    note("with_ace", table ^ aceless);
    note("on_ace", on_ace);
    note("under_ace", under_ace);
    note("on_better", on_better);
    note("under_better", under_better);

    note("ace", ACES);
    note("2-5", tally(16));
    note("hope", hopes[0]);
    note("hope0", plain & ~hopes[0]);
    note("hope1", plain & ~hopes[1]);
    note("hope2", plain & ~hopes[2]);
    note("hope4", plain & ~hopes[4]);
    note("by_other", by_other);
    note("by_no_other", table & plain & ~by_other);
    note("by_floor", by_floor);
    note("below_top", beaten_by(tops));
    note("below_held", beaten_by(piles.beaten()));
    note("below_lone", beaten_by(tops & floors));
    note("below_floor", beaten_by(floors));
    note("below_base", beaten_by(floors & ACES));
    note("below_ace", beaten_by(table & ACES));
    note("below_aceless", beaten_by(aceless));
    note("below_two", beaten_by(table & beaten_by(table)));
    note("unmatched", plain & ~beaten_by(table & ~sealed));
    note("above_top", beating(tops));
    note("above_covered", beating(table ^ tops));
    note("above_two", beating(unseen & useful));
    note("above_none", ALL ^ useful);

    note("gap", every_card_if(count(tops) < 4));
    note("full", every_card_if(count(tops) == 4));
    note("left8", every_card_if(left <= 8));
    note("left12", every_card_if(left <= 12));
    note("left20", every_card_if(left <= 20));
    note("left32", every_card_if(left <= 32));
    note("strays3", every_card_if(strays > 2));
    note("strays6", every_card_if(strays > 5));
    note("ace_raised", every_card_if(ACES & table & ~floors));
    note("aces_down", every_card_if(count(ACES & floors) > 2));
    note("settled", every_card_if(count(floors & ~hopes[0]) == 4));
    note("ace_due", every_card_if(ACES & unseen));
    note("aces_due", every_card_if(count(ACES & unseen) > 1));
  }

  int winning_last_draws(const Piles &piles) {
    int last[4], wins = 0, n = 0;
    for (Set cards = unseen; cards; cards &= cards - 1) last[n++] = place(cards);
    do wins += piles.drawn(last).can_be_cleared();
    while (std::next_permutation(last, last + 4));
    return wins;
  }

  std::vector<Choice<Piles>> choices() {
    std::vector<Choice<Piles>> choices;
    if (!unseen) return choices;
    auto outcomes = now.outcomes(count(unseen) <= 8 ? beating(unseen) : 0);
    if (outcomes.size() == 1) return {{outcomes[0], outcomes[0], 0}};
    for (Piles &piles : outcomes)
      if (count(piles.beaten()) < 2)
        choices.push_back({piles, piles, dealt == 48 ? winning_last_draws(piles) : run.worth(traits_of(*this, piles))});
    auto by_worth = [](auto &a, auto &b) { return a.worth < b.worth; };
    // The last choice is worked out exactly, so there is nothing to learn from it.
    if (dealt == 48) return {*std::max_element(choices.begin(), choices.end(), by_worth)};
    return choices;
  }
};

extern "C" void play(Run *run) { run->play_shuffles<Game>(); }
extern "C" void trait_names(void (*take)(const char *)) { list_names<Game>(take); }

// For test_traits.py. `cards` holds the four piles one after another, each from the bottom up.
extern "C" void traits_of_piles(const int *sizes, const int *cards, Set unseen, Traits *traits) {
  Run run{};
  int first_draw[4] = {0, 1, 2, 3};
  Game game(run, first_draw);
  game.unseen = unseen;
  Piles piles{};
  for (int pile = 0; pile < 4; pile++)
    for (int i = 0; i < sizes[pile]; i++) piles.push(pile, *cards++);
  *traits = traits_of(game, piles);
}
