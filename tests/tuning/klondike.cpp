// The Klondike expert again, fast enough to learn from. Names follow the Python.
#include <queue>
#include <utility>

#include "self_play.h"

constexpr Set ACES = 15, KINGS = 15ull << 48, FIRST_TWINS = ALL / 3, LOW_PAIRS = ALL / 5;
constexpr int UNSEEN = 56, PATIENCE = 10;

Set card_bit(int rank, int suit) {
  return 1ull << (4 * rank + 2 * (((suit == 1 || suit == 2) + rank) % 2) + suit / 2);
}
Set next_in_suit(Set cards) { return ((cards & LOW_PAIRS) << 6 | (cards & ~LOW_PAIRS) << 2) & ALL; }
Set twins(Set cards) { return (cards & FIRST_TWINS) << 1 | (cards >> 1 & FIRST_TWINS); }
Set going_on(Set cards) { return (cards | twins(cards)) >> 4; }
Set taking(Set cards) { return (cards | twins(cards)) << 4 & ALL; }
Set higher_in_suit(Set cards) {
  cards = next_in_suit(cards | next_in_suit(cards));
  cards |= cards << 8, cards |= cards << 16;
  return (cards | cards << 32) & ALL;
}
Set uncovered(Set up, Set bases) {
  Set riders = up & ~bases & ~KINGS, spare = (up & FIRST_TWINS) + (up >> 1 & FIRST_TWINS);
  spare -= ((riders & FIRST_TWINS) + (riders >> 1 & FIRST_TWINS)) << 4;
  return ((spare | spare >> 1) & FIRST_TWINS) * 3;
}

struct Foundations { Set due, safe, useful; };
Foundations work_out_foundations(Set home) {
  Foundations sets{};
  int heights[4];
  for (int suit = 0; suit < 4; suit++)
    heights[suit] = count(home & (card_bit(0, suit) | higher_in_suit(card_bit(0, suit))));
  for (int suit = 0; suit < 4; suit++) {
    int height = heights[suit], other_colour = std::min(heights[suit ^ 1], heights[suit ^ 2]);
    int last_safe = std::min(other_colour + 2, heights[suit ^ 3] + 3);
    if (height < 13) sets.due |= card_bit(height, suit);
    if (height < 13 && height < last_safe) sets.safe |= card_bit(height, suit);
    if (height > last_safe) sets.useful |= card_bit(height - 1, suit);
  }
  return sets;
}

Foundations foundation_sets(Set home) {
  static std::pair<Set, Foundations> memo[1 << 12];
  auto &[key, sets] = memo[home * 0x9E3779B97F4A7C15ull >> 52];
  if (key != ~home) key = ~home, sets = work_out_foundations(home);
  return sets;
}

struct State { Set up, bases, home, talon; int cursor; };
struct Options { Set to_home, to_pile; };

int turned(const State &state) { return count(state.bases >> UNSEEN); }

Set hash(const State &state) {
  Set key = state.cursor;
  for (Set part : {state.bases, state.home, state.talon})
    key = (key ^ part) * 0x9E3779B97F4A7C15ull, key ^= key >> 29;
  return key;
}

// Whether this search has yet to meet a state. A clash in the table only costs a second look.
Set searches;
bool is_new(const State &state) {
  static Set met[1 << 14];
  Set key = hash(state);
  return std::exchange(met[key >> 50], key + searches) != key + searches;
}

struct Game {
  // What stays fixed through a game. Rival lines share it.
  struct Deal {
    Set order[24], first[25], under[52], deeper[7];
    int index[52], depth[52];
  };
  static inline Deal deal;
  static inline auto &order = deal.order;
  static inline auto &first = deal.first;
  static inline auto &covering = deal.deeper[0];
  Run &run;
  int stock = 0;
  Set on_lower = 0;
  State now{};

  Game(Run &run, const int *pack) : run(run) {
    deal = {};
    for (int pile = 0; pile < 7; pile++) {
      Set beneath = 0;
      for (int height = 0; height <= pile; height++) {
        int card = *pack++;
        deal.under[card] = beneath, deal.depth[card] = height, beneath = 1ull << card;
        for (int i = 0; i < height; i++) deal.deeper[i] |= beneath;
      }
      turn_up(beneath);
    }
    for (int i = 0; i < 24; i++)
      order[i] = 1ull << pack[i], deal.index[pack[i]] = i, first[i + 1] = first[i] | order[i];
    if (run.redeals) now.talon = first[24];
    else stock = 24;
    if (safe_card(now)) go_to(after(now, safe_card(now), true));
  }

  void turn_up(Set card) {
    now.up |= card;
    if (card & (~KINGS | covering)) now.bases |= card;
  }

  void draw() {
    Set card = order[24 - stock--];
    on_lower |= card & higher_in_suit(now.talon);
    now.talon |= card, now.cursor = 24 - stock;
  }

  struct Threes { Set offered, places[3]; };
  Threes threes(const State &state) {
    Set cards[25];
    int size = 0;
    for (Set card : order) cards[size] = card, size += bool(card & state.talon);
    Threes found{};
    for (int k = 0; k < 3; k++)
      for (int i = k; i < size; i += 3) found.places[k] |= cards[i];
    found.offered = size ? found.places[2] | cards[size - 1] : 0;
    if (state.cursor)
      for (int i = count(state.talon & first[state.cursor]) - 1; i < size; i += 3)
        found.offered |= cards[i];
    return found;
  }

  Set reachable(const State &state) {
    if (!run.redeals) return state.cursor ? order[state.cursor - 1] : 0;
    return run.draw == 1 ? state.talon : threes(state).offered;
  }

  Options options(const State &state, Set offered) {
    auto [due, safe, useful] = foundation_sets(state.home);
    Set free = uncovered(state.up, state.bases), fitting = free >> 4;
    if (count(state.bases | (state.up & KINGS)) < 7) fitting |= KINGS;
    return {due & ((state.up & free) | offered), fitting & (state.bases | offered | useful)};
  }

  State after(State state, Set card, bool to_home) {
    if (card & state.bases) {
      state.bases ^= card;
      if (card & covering) state.bases |= 1ull << (UNSEEN + turned(state));
    } else if (card & state.talon) {
      state.talon ^= card, state.cursor = deal.index[place(card)];
      Set waste = state.talon & first[state.cursor];
      if (run.redeals && (waste == state.talon || count(waste) % run.draw == 0)) state.cursor = 0;
      while (state.cursor && !(state.talon & order[state.cursor - 1])) state.cursor--;
    }
    if (to_home) state.up &= ~card, state.home |= card;
    else state.up |= card, state.home &= ~card;
    return state;
  }

  Set safe_card(const State &state) {
    Set ready = state.up & uncovered(state.up, state.bases);
    return lowest(foundation_sets(state.home).safe & (ready | (run.draw == 1 ? reachable(state) : 0)));
  }

  // Each trait goes by its name in Judge.traits, and is empty in a game that does not have it.
  template <class Note> void notice(const State &state, Note note) {
    auto [up, bases, home, talon, cursor] = state;
    Set unseen = ALL & ~(up | home | talon), free = uncovered(up, bases), buried = up & ~free;
    Set blockers = bases & covering, footings = bases & ALL & ~covering, riders = up & ~bases & ~KINGS;
    int gaps = 7 - count(bases | (up & KINGS)), face_down = count(unseen) - stock;
    Set fitting = free >> 4 | (gaps ? KINGS : 0), due = foundation_sets(home).due;
    Set playable = fitting | due, next = next_in_suit(due);
    int dug = 0;
    for (Set left = now.bases & covering & ~bases; left; left &= left - 1) dug += deal.depth[place(left)];

    Set offered, soon = talon, shifted = 0, places[3] = {}, sheltered = 0, top[2] = {};
    if (run.draw == 3) {
      Threes found = threes(state);
      soon = offered = found.offered, std::copy_n(found.places, 3, places);
      Set turns = 0;
      for (Set cards = offered & playable; cards; cards &= cards - 1) {
        int index = deal.index[place(cards)];
        turns |= 1ull << index;
        while (index-- && !(order[index] & talon)) {}
        if (index >= 0) soon |= order[index];
      }
      auto after_first = [&](Set turns) { return turns ? state.talon & ~first[place(turns) + 1] : 0; };
      shifted = after_first(turns);
      soon |= (shifted & places[0]) | (after_first(turns & (turns - 1)) & places[1]);
    } else {
      offered = reachable(state);
      Set above = 0;
      for (int i = run.redeals ? 0 : cursor; i--;) {
        Set card = order[i] & talon;
        sheltered |= card & going_on(above);
        if (count(above) < 2) top[0] |= card;
        if (count(above) < 6) top[1] |= card;
        above |= card;
      }
    }
    Set in_reach = fitting;
    for (Set last = 0; last != in_reach;) last = in_reach, in_reach |= going_on(in_reach & soon);
    Set adrift = run.redeals ? 0 : talon & ~(fitting | KINGS | sheltered);
    Set stuck = adrift & ~going_on(unseen), homeless = unseen | talon | blockers;
    Set low_talon = higher_in_suit(talon), low_buried = higher_in_suit(buried);
    note("any", ALL);
    note("unseen", unseen);
    note("talon", talon);
    note("offered", offered);
    note("up", up);
    note("free", up & free);
    note("buried", buried);
    note("rider", riders);
    note("blocker", blockers);
    note("footing", footings);
    note("deep", blockers & deal.deeper[1]);
    note("deeper", blockers & deal.deeper[2]);
    note("A-4", tally(16));
    note("A-6", tally(24));
    note("A-9", tally(36));
    note("A-Q", tally(48));
    note("6-K", ALL ^ tally(20));
    note("8-K", ALL ^ tally(28));
    note("T-K", ALL ^ tally(36));
    note("king", KINGS);

    note("fits", fitting);
    note("plays", playable);
    note("waits", ALL ^ playable);
    note("far", ALL ^ in_reach);
    note("on_ready", going_on(fitting & offered));
    note("on_talon", going_on(talon));
    note("on_unseen", going_on(unseen));
    note("on_blocker", going_on(blockers));
    note("on_footing", going_on(footings));
    note("orphan", ALL & ~(going_on(unseen | talon) | KINGS));
    note("for_blocker", taking(blockers & ~playable));
    note("for_talon", taking(talon));
    note("for_unseen", taking(unseen));
    note("for_rider", taking(riders));
    note("for_none", ALL ^ taking(homeless));

    note("twin_up", twins(up));
    note("twin_talon", twins(talon));
    note("twin_rider", twins(riders));
    note("twin_base", twins(bases & ALL));
    note("twin_homeless", twins(homeless));
    note("due", due);
    note("near", due | next | next_in_suit(next));
    note("next_talon", next_in_suit(talon));
    note("low_talon", low_talon);
    note("low_buried", low_buried);
    note("low_clear", ALL ^ (low_talon | low_buried));
    note("low_seen", ALL ^ higher_in_suit(unseen));

    note("full", every_card_if(!gaps));
    note("room", every_card_if(gaps || footings & playable));
    note("roomy", every_card_if(gaps >= count(KINGS & homeless)));
    note("king_waits", every_card_if(KINGS & (talon | blockers)));
    note("ace_out", every_card_if(ACES & ~home));
    note("early", every_card_if(face_down > 11));
    note("late", every_card_if(face_down < 7));
    note("last", every_card_if(face_down < 4));
    note("long", every_card_if(count(talon) > (run.redeals ? 12 : 4)));
    note("dry", every_card_if(!(offered & playable)));
    note("blocked", every_card_if(!(blockers & playable)));
    note("open", every_card_if(blockers & playable));
    note("turned", tally(turned(state)));
    note("dug", tally(dug));

    note("stock2", every_card_if(stock >= 2));
    note("stock6", every_card_if(stock >= 6));
    note("stock13", every_card_if(stock >= 13));
    note("clean", every_card_if(!run.redeals && !(talon & ~in_reach & ~due)));
    note("jammed", every_card_if(stuck));
    note("top2", top[0]);
    note("top6", top[1]);
    note("on_lower", on_lower & talon);
    note("sheltered", sheltered);
    note("adrift", adrift);
    note("stuck", stuck);

    note("first", places[0]);
    note("third", places[2]);
    note("shifted", shifted);
    note("soon", run.draw == 3 ? soon : 0);
  }

  // Each state after a step that is not among the old options, with any shifts that make way for it.
  template <class Visit> void steps(const State &state, Set offered, Options old, Visit visit) {
    Options open = options(state, offered);
    Set to_pile = open.to_pile & ~old.to_pile & ~(foundation_sets(state.home).safe & open.to_home);
    for (Set cards = open.to_home & ~old.to_home; cards; cards &= cards - 1)
      visit(after(state, lowest(cards), true), open);
    for (; to_pile; to_pile &= to_pile - 1) {
      Set card = lowest(to_pile);
      State child = after(state, card, false);
      if (card & (state.talon | (state.bases & covering))) visit(child, open);
      else steps(child, offered, {open.to_home | card, open.to_pile}, visit);
    }
  }

  bool is_won(const State &state) {
    return !stock && !state.talon && !(state.bases & covering) && !turned(state);
  }
  bool won() { return is_won(now); }
  Set key() { return hash(now) + now.up; }

  using Choices = std::vector<Choice<State>>;
  Choices search(bool direct) {
    struct Node { State state; int choice; Options old; };
    static std::vector<Node> nodes;
    static std::priority_queue<std::pair<float, int>> queue;
    nodes.assign(1, {now, stock ? 0 : -1, {}});
    while (!queue.empty()) queue.pop();
    searches++, is_new(now);
    Choices choices;
    if (stock) choices.push_back({now, now, run.worth(traits_of(*this, now))});
    for (queue.push({0, 0}); !queue.empty();) {
      if (int(nodes.size()) > (choices.empty() ? PATIENCE : 1) * run.effort) break;
      Node node = nodes[-queue.top().second];
      queue.pop();
      steps(node.state, reachable(node.state), node.old, [&](State child, Options open) {
        while (!turned(child) && safe_card(child)) child = after(child, safe_card(child), true);
        if (!is_new(child)) return;
        float worth = is_won(child) ? WON : run.worth(traits_of(*this, child));
        int choice = node.choice;
        bool commits = turned(child) || worth == WON || (stock && child.talon != node.state.talon);
        if (commits && !turned(node.state)) {
          choice = choices.size();
          choices.push_back({child, child, worth});
        } else if (choice >= 0 && worth > choices[choice].worth)
          choices[choice].judged = child, choices[choice].worth = worth;
        queue.push({worth, -int(nodes.size())});
        nodes.push_back({child, choice, direct && turned(child) == turned(node.state) ? open : Options{}});
      });
      if (!choices.empty() && choices.back().worth == WON) return {choices.back()};
    }
    return choices;
  }

  Choices way_forward() {
    std::vector<State> queue{now};
    Set offered = reachable(now);
    searches++;
    for (size_t i = 0; i < queue.size() && i < 300; i++) {
      Options open = options(queue[i], offered);
      for (bool to_home : {true, false})
        for (Set cards = to_home ? open.to_home : open.to_pile; cards; cards &= cards - 1) {
          State child = after(queue[i], lowest(cards), to_home);
          if (lowest(cards) & (now.talon | (now.bases & covering))) return {{child, child, 0}};
          if (is_new(child)) queue.push_back(child);
        }
    }
    return {};
  }

  Choices choices() {
    if (won() || ((run.redeals || stock % 4 == 0) && is_dead_end())) return {};
    Choices found;
    if (run.redeals && run.draw == 1) found = search(true);
    if (found.empty()) found = search(false);
    return found.empty() ? way_forward() : found;
  }

  void go_to(State state) {
    if (!turned(state) && stock) now = state, draw(), state = now;
    for (;; state = after(now, safe_card(now), true)) {
      Set left = now.bases & covering & ~state.bases;
      now = state, now.bases &= ALL;
      for (; left; left &= left - 1) turn_up(deal.under[place(left)]);
      if (!safe_card(now)) return;
    }
  }

  // The solver's proof. It looks at hidden cards, but only to cut short a game that is lost anyway.
  bool is_dead_end() {
    Set placed = now.up, blocking = now.bases, home = now.home, loose = run.redeals ? now.talon : 0;
    Set in_order[25] = {}, on_piles = placed & ~blocking, lodgers = on_piles;
    int size = 0;
    for (int i = 0; i < 24 && !run.redeals; i++)
      if (order[i] & now.talon || i >= 24 - stock) in_order[++size] = order[i];
    for (int drawn = size - stock, depth = drawn;;) {
      Set top = in_order[depth], riders = lodgers & ~home;
      Set spare = (placed & FIRST_TWINS) + (placed >> 1 & FIRST_TWINS);
      spare -= ((riders & FIRST_TWINS) + (riders >> 1 & FIRST_TWINS)) << 4 & ALL;
      Set free = ((spare | spare >> 1) & FIRST_TWINS) * 3, fitting = free >> 4;
      if (count(blocking | (riders & KINGS)) < 7) fitting |= KINGS;
      Set due = (next_in_suit(home) | ACES) & ~home, going_home = due & ((placed & free) | loose | top);
      home |= going_home;
      Set going_down = fitting & (loose | home) & ~placed, leaving = blocking & (fitting | home);
      for (Set left = leaving; left; left &= left - 1) blocking ^= lowest(left) | deal.under[place(left)];
      placed |= going_down | blocking;
      if (leaving || going_home || going_down) continue;
      if (top & (fitting | home)) placed |= top & fitting, lodgers |= top, depth--;
      else if (drawn == size) return top || blocking;
      else lodgers = on_piles, depth = ++drawn;
    }
  }
};

extern "C" void play(Run *run) { run->play_shuffles<Game>(); }
extern "C" void trait_names(void (*take)(const char *)) { list_names<Game>(take); }

// For test_traits.py: the traits after some steps from a position of a deal.
// `sets` are its State, with the last card turned in place of the cursor.
// Each step is a card and whether it goes home.
extern "C" void traits_after(int draw, int redeals, const int *pack, int stock, const Set *sets,
                             int step_count, const Set (*steps)[2], Traits *traits) {
  Run run{};
  run.draw = draw, run.redeals = redeals;
  Game game(run, pack);
  while (game.stock > stock) game.draw(), game.now.talon &= sets[3];
  int cursor = sets[4] ? game.deal.index[place(sets[4])] + 1 : 0;
  State state = game.now = {sets[0], sets[1], sets[2], sets[3], cursor};
  for (int i = 0; i < step_count; i++) state = game.after(state, steps[i][0], steps[i][1]);
  *traits = traits_of(game, state);
}
